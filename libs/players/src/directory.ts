import { Ledger, Memo, type Records } from '@scorebook/event-store';
import { kinds } from '@scorebook/fields';
import { Refusal } from '@scorebook/refusal';
import { erasedNumberIn, foldName, tidyName } from './domain/name';
import { NAMES } from './names';

/** A player as they are known now: after any merge, rename or erasure. */
export interface Named {
  id: string;
  name: string;
  erased: boolean;
}

const BY_ID = new Memo<Named>('player');
const BY_NAME = new Memo<{ player?: Named }>('name');

export const isId = (reference: string): boolean => kinds.UUID.test(reference.trim());

/** Finds a player by id, by any of their names, or by the placeholder of an erased one. */
export async function findPlayer(records: Records, reference: string): Promise<Named | undefined> {
  const player = isId(reference)
    ? await findById(records, reference.trim().toLowerCase())
    : await findByName(records, foldName(reference));
  if (player && records instanceof Ledger) records.mentioned.add(player.id);
  return player;
}

export async function getPlayer(records: Records, reference: string): Promise<Named> {
  const player = await findPlayer(records, reference);
  if (!player) throw unknownPlayer(reference);
  return player;
}

export function unknownPlayer(reference: string): Refusal {
  return Refusal.notFound(
    `There is no player ${isId(reference) ? 'with the id' : 'named'} ${tidyName(reference)}.`,
  );
}

/** Who each recorded id is now. */
export async function playersNow(
  records: Records,
  recordedIds: readonly string[],
): Promise<(recordedId: string) => Named> {
  const players = await readByIds(records, recordedIds);
  return (recordedId) => {
    const player = players.get(recordedId);
    if (!player) throw new Error(`Player ${recordedId} is missing from the tables; run scorebook rebuild.`);
    return player;
  };
}

/** Where a player sits among the recorded ids of a frame or game. */
export async function seatOf(
  records: Records,
  reference: string,
  recordedIds: readonly string[],
  noun: string,
): Promise<number> {
  const player = await getPlayer(records, reference);
  const now = await playersNow(records, recordedIds);
  const seat = recordedIds.findIndex((id) => now(id).id === player.id);
  if (seat >= 0) return seat;
  const playing = recordedIds.map((id) => now(id).name).join(', ');
  throw Refusal.impossible(
    'not-playing',
    `${player.name} is not in this ${noun}; its players are ${playing}.`,
  );
}

/** A player's own id and every id that was merged into it. */
export async function recordedIdsOf(records: Records, player: Named): Promise<string[]> {
  const { rows } = await records.sql.query<{ id: string }>(
    'SELECT id FROM projection.players WHERE current_id = $1 ORDER BY id',
    [player.id],
  );
  return rows.map((row) => row.id);
}

/**
 * Tells whether a player that the command names was registered after a position in the log. One who was may be an
 * erased player's namesake, and an older record cannot mean them.
 */
export async function registeredAfter(ledger: Ledger): Promise<(player: Named, position: number) => boolean> {
  const { rows } = await ledger.sql.query<{ id: string; position: number }>(
    `SELECT current_id AS id, min(position) AS position FROM projection.players
     JOIN log.events ON stream_id = id AND version = 1 WHERE current_id = ANY ($1) GROUP BY current_id`,
    [[...ledger.mentioned]],
  );
  const registered = new Map(rows.map(({ id, position }) => [id, position]));
  // Whoever the tables lack was registered in this very transaction.
  return ({ id, erased }, position) => !erased && (registered.get(id) ?? Infinity) > position;
}

export function noteNewPlayer(ledger: Ledger, player: Named): void {
  BY_ID.set(ledger, player.id, player);
  BY_NAME.set(ledger, foldName(player.name), { player });
  ledger.mentioned.add(player.id);
}

async function findById(records: Records, id: string): Promise<Named | undefined> {
  return (await readByIds(records, [id])).get(id);
}

async function readByIds(records: Records, ids: readonly string[]): Promise<Map<string, Named | undefined>> {
  const players = new Map(ids.map((id) => [id, BY_ID.get(records, id)]));
  const missing = [...players.keys()].filter((id) => !players.get(id));
  if (missing.length === 0) return players;
  const { rows } = await records.sql.query<Named & { recorded_id: string }>({
    name: 'players by id',
    text: 'SELECT recorded_id, id, name, erased FROM projection.current_players WHERE recorded_id = ANY ($1)',
    values: [missing],
  });
  for (const { recorded_id, ...player } of rows)
    players.set(recorded_id, BY_ID.set(records, recorded_id, player));
  return players;
}

async function findByName(records: Records, folded: string): Promise<Named | undefined> {
  const known = BY_NAME.get(records, folded);
  if (known) return known.player;
  const { rows } = await records.sql.query<Named>({
    name: 'player by name',
    text: `SELECT id, name, erased FROM projection.current_players WHERE recorded_id = coalesce(
             (SELECT player_id FROM ${NAMES} WHERE folded = $1 LIMIT 1),
             (SELECT id FROM projection.players WHERE erased_number = $2 LIMIT 1))`,
    values: [folded, erasedNumberIn(folded)],
  });
  return BY_NAME.set(records, folded, { player: rows[0] }).player;
}
