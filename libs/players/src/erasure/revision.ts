import { randomUUID } from 'node:crypto';
import type { ApiKeyModel } from '@scorebook/database';
import type { EventLog, LaterEvent, LogEntry, Revision } from '@scorebook/event-store';
import { playerAggregate, survivorOf } from '../domain/player';
import { type Withholding, withholdingAggregate } from '../domain/withholding';

type Erasure = LogEntry & { data: { number: number; reasonsAt?: number[] }; registeredAt: number };

/** The ids of erased players. It is cheap enough to ask often. */
export const erasedIds = (log: EventLog): Promise<string[]> => log.records().idsUnder(['erased player']);

/** Every erasure, oldest first, with an event for each of the player's ids. */
export async function readErasures(log: EventLog): Promise<Erasure[]> {
  const { rows } = await log.records().sql.query<Erasure>(
    `SELECT erasure.*, first.position AS "registeredAt"
     FROM log.events erasure JOIN log.events first ON first.stream_id = erasure.stream_id AND first.version = 1
     WHERE erasure.stream_id = ANY ($1) AND erasure.type = 'PlayerErased' ORDER BY erasure.position`,
    [await erasedIds(log)],
  );
  return rows;
}

/** Those whose names a backup of the log up to this position was made with. */
export const erasedAfter = (position: number, erasures: readonly Erasure[]): Erasure[] =>
  erasures.filter((erasure) => erasure.registeredAt <= position && position < erasure.position);

/** What the erasures since do to a backup of the log up to a position. `imports` are the commands that take a file. */
export async function revisionOf(
  log: EventLog,
  position: number,
  erasures: readonly Erasure[],
  imports: readonly string[],
): Promise<Revision> {
  const later = erasedAfter(position, erasures);
  const ids = new Set(later.map((erasure) => erasure.stream_id));
  const [now, then] = [log.records(), log.records({ position })];
  const survivors = new Map(
    (await then.getAll(playerAggregate, [...ids])).map(({ id, state }) => [id, survivorOf(state) ?? id]),
  );
  const withholdings = await now.find(withholdingAggregate, [withholdingAggregate.noun]);
  const { rows: keys } = await now.sql.query<ApiKeyModel>('TABLE internal.api_keys');

  return {
    hash: later.at(-1)?.hash ?? '',
    rows: {
      names: (name) => (ids.has(name.player_id as string) ? undefined : name),
      keys: (key) => ({
        ...key,
        revoked_at:
          key.revoked_at ?? later.find(({ stream_id }) => stream_id === key.player_id)?.recorded_at ?? null,
        shown_as: key.shown_as ?? keys.find(({ name }) => name === key.name)?.shown_as,
      }),
      receipts(receipt) {
        const { command, player_ids } = receipt as { command: string; player_ids: string[] | null };
        const mayHoldName = imports.includes(command) || player_ids?.some((id) => ids.has(id));
        return mayHoldName ? { ...receipt, request_digest: null } : receipt;
      },
    },
    eventsAfter(listed) {
      const unlisted = later.filter(
        (erasure) => !listed.some((event) => event.stream_id === erasure.stream_id),
      );
      const numberOf = numbering(erasures, listed);
      return unlisted.flatMap(({ stream_id, type, schema_version, data, occurred_at }) => {
        // The id that it was withheld for may be one that this player was merged into later.
        const family = erasures
          .filter((each) => each.data.number === data.number)
          .map((each) => each.stream_id);
        const standIns = withholdings
          .flatMap(({ state }) => (family.includes(state.playerId) ? state.standIns : []))
          .filter((standIn) => standIn.position <= position);
        const withheld: Withholding = { playerId: stream_id, standIns };
        const number = numberOf(survivors.get(stream_id) ?? stream_id, data.number);
        const reasonsAt = data.reasonsAt?.filter((each) => each <= position);
        return [
          ...(standIns.length > 0
            ? [
                {
                  stream_id: randomUUID(),
                  type: 'TextsWithheld',
                  schema_version: 1,
                  data: withheld,
                  occurred_at,
                },
              ]
            : []),
          { stream_id, type, schema_version, data: { number, reasonsAt }, occurred_at },
        ];
      });
    },
  };
}

/** Two who were merged after the backup are two players in it, and cannot share a placeholder there. */
function numbering(erasures: readonly Erasure[], listed: readonly LaterEvent[]) {
  const numbersIn = (events: readonly LaterEvent[]) =>
    events.flatMap(({ data }) => (data as { number?: number }).number ?? []);
  const taken = new Set(numbersIn(listed));
  const given = new Map<string, number>();
  let last = Math.max(...taken, ...numbersIn(erasures));
  return (playerId: string, wanted: number): number => {
    const number = given.get(playerId) ?? (taken.has(wanted) ? ++last : wanted);
    given.set(playerId, number);
    taken.add(number);
    return number;
  };
}
