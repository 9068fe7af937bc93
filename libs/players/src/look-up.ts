import type { PrismaClient, Queryable } from '@scorebook/database';
import type { Records, Stream } from '@scorebook/event-store';
import { erasedNumberIn, placeholderFor } from './domain/name';
import { type Player, playerAggregate, survivorOf } from './domain/player';
import { NAMES } from './names';

/** A player as they are known now: after any merge, rename or erasure. */
export interface Named {
  id: string;
  name: string;
  erased: boolean;
  /** They are left only in void play, and cannot be found or named. */
  removed?: true;
}

export const REMOVED_PLAYER = 'Removed player';

const removed = (id: string): Named => ({ id, name: REMOVED_PLAYER, erased: false, removed: true });

/** Nearly every answer asks this. The ids go as JSON, whose size the planner cannot see, so that it keeps one plan. */
const PLAYERS_NOW = `SELECT recorded_id, id, name, erased FROM projection.current_players
  WHERE recorded_id = ANY (ARRAY (SELECT json_array_elements_text($1)::uuid))`;

/** The tables have no row for them. */
const REMOVED_AMONG = `SELECT stream_id AS id FROM log.events
  WHERE stream_id = ANY ($1) AND type = 'PlayerNameRemoved' AND data ->> 'importId' IS NOT NULL`;

interface LookUp {
  /** Leaves out the ids that no player has. */
  byIds(recordedIds: readonly string[]): Promise<ReadonlyMap<string, Named>>;
  /** One of the ids of whoever has this folded name or placeholder. */
  idNamed(folded: string): Promise<string | undefined>;
  recordedIdsOf(currentId: string): Promise<string[]>;
}

/** A query reads the tables. A decision does not: they could be damaged, and what it logs is for good. */
export function lookUpIn(records: Records): LookUp {
  if (!records.prisma) return inPrimaryData(records);
  if (!ofQueries.has(records)) ofQueries.set(records, inTables(records.prisma, records.sql));
  return ofQueries.get(records) as LookUp;
}

const ofQueries = new WeakMap<Records, LookUp>();

/** It reads each player once. */
function inTables(prisma: PrismaClient, sql: Queryable): LookUp {
  const seen = new Map<string, Named>();
  return {
    async byIds(recordedIds) {
      const unseen = [...new Set(recordedIds)].filter((id) => !seen.has(id));
      if (unseen.length === 0) return seen;
      const { rows } = await sql.query<Named & { recorded_id: string }>({
        name: 'players now',
        text: PLAYERS_NOW,
        values: [JSON.stringify(unseen)],
      });
      for (const { recorded_id, id, name, erased } of rows) seen.set(recorded_id, { id, name, erased });
      const missing = unseen.filter((id) => !seen.has(id));
      if (missing.length > 0)
        for (const { id } of (await sql.query<{ id: string }>(REMOVED_AMONG, [missing])).rows)
          seen.set(id, removed(id));
      return seen;
    },
    async idNamed(folded) {
      const erased_number = erasedNumberIn(folded);
      return erased_number === undefined
        ? (await prisma.playerName.findFirst({ where: { folded } }))?.player_id
        : (await prisma.player.findFirst({ where: { erased_number } }))?.id;
    },
    async recordedIdsOf(current_id) {
      const rows = await prisma.player.findMany({ where: { current_id }, orderBy: { id: 'asc' } });
      return rows.map((row) => row.id);
    },
  };
}

function inPrimaryData(records: Records): LookUp {
  return {
    async byIds(ids) {
      const loaded = await records.load(ids);
      const recorded: Stream<Player>[] = [];
      for (const id of new Set(ids)) {
        const known = loaded.get(id);
        if (known?.aggregate === playerAggregate) recorded.push(known.stream as Stream<Player>);
      }
      const survivors = recorded.some(({ state }) => survivorOf(state))
        ? await records.getAll(
            playerAggregate,
            recorded.map(({ id, state }) => survivorOf(state) ?? id),
          )
        : recorded;
      const now = new Map<string, Named>();
      (await named(records, survivors)).forEach((player, index) =>
        now.set(recorded[index]?.id ?? '', player),
      );
      return now;
    },
    async idNamed(folded) {
      return erasedNumberIn(folded) === undefined
        ? (await records.rowsWith(NAMES, 'folded', [folded]))[0]?.player_id
        : (await records.find(playerAggregate, [folded]))[0]?.id;
    },
    async recordedIdsOf(currentId) {
      return (await familyOf(records, currentId)).map(({ id }) => id).sort();
    },
  };
}

/** A player's name changes only with their state, and every stroke's answer shows it. */
const shown = new WeakMap<Player, Named>();

/** Each under the name that their own stream last gave them. */
export async function named(records: Records, players: Stream<Player>[]): Promise<Named[]> {
  const unseen = players.filter(({ state }) => !shown.has(state));
  if (unseen.length > 0) {
    const digestOf = ({ state }: Stream<Player>) => state.nameDigests.at(-1) ?? '';
    const rows = await records.rowsWith(NAMES, 'digest', unseen.map(digestOf));
    const names = new Map(rows.map(({ digest, name }) => [digest, name]));
    for (const player of unseen) shown.set(player.state, under(names.get(digestOf(player)), player));
  }
  return players.map(({ state }) => shown.get(state) as Named);
}

function under(name: string | undefined, { id, state }: Stream<Player>): Named {
  if (state.isRemoved) return removed(id);
  if (state.erasedNumber !== null) return { id, name: placeholderFor(state.erasedNumber), erased: true };
  if (name === undefined) throw new Error(`The name of player ${id} is missing; run scorebook verify.`);
  return { id, name, erased: false };
}

/** An id's stream, then those of all who were merged into it, the nearest first. */
export async function familyOf(records: Records, id: string): Promise<Stream<Player>[]> {
  const family = [await records.get(playerAggregate, id)];
  for (const { state } of family) family.push(...(await records.getAll(playerAggregate, state.absorbed)));
  return family;
}

export async function familiesOf(records: Records, ids: string[]): Promise<Map<string, Stream<Player>[]>> {
  await records.load(ids);
  const families = new Map<string, Stream<Player>[]>();
  for (const id of ids) families.set(id, await familyOf(records, id));
  return families;
}
