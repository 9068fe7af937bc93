import { Memo, type Records, UnitOfWork } from '@scorebook/event-store';
import { kinds } from '@scorebook/fields';
import { Refusal } from '@scorebook/refusal';
import { foldName, tidyName } from './domain/name';
import { type Named, familiesOf, lookUpIn } from './look-up';

export type { Named };

const BY_ID = new Memo<Named>('player');
const BY_NAME = new Memo<{ player?: Named }>('name');

export const isId = (reference: string): boolean => kinds.UUID.test(reference.trim());

/** Finds a player by id, by any of their names, or by the placeholder of an erased one. */
export async function findPlayer(records: Records, reference: string): Promise<Named | undefined> {
  const player = isId(reference)
    ? await findById(records, reference.trim().toLowerCase())
    : await findByName(records, foldName(reference));
  if (player && records instanceof UnitOfWork) records.mentioned.add(player.id);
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
export function recordedIdsOf(records: Records, player: Named): Promise<string[]> {
  return lookUpIn(records).recordedIdsOf(player.id);
}

/**
 * Tells whether a player that the command names was registered after a position in the log. One who was may be an
 * erased player's namesake, and an older record cannot mean them.
 */
export async function registeredAfter(
  unit: UnitOfWork,
  playerIds = [...unit.mentioned],
): Promise<(player: Named, position: number) => boolean> {
  const families = await familiesOf(unit, playerIds);
  return ({ id, erased }, position) =>
    !erased && (families.get(id) ?? []).every(({ state }) => state.position > position);
}

export function noteNewPlayer(unit: UnitOfWork, player: Named): void {
  BY_ID.set(unit, player.id, player);
  BY_NAME.set(unit, foldName(player.name), { player });
  unit.mentioned.add(player.id);
}

async function findById(records: Records, id: string): Promise<Named | undefined> {
  return (await readByIds(records, [id])).get(id);
}

async function readByIds(records: Records, ids: readonly string[]): Promise<Map<string, Named | undefined>> {
  const players = new Map(ids.map((id) => [id, BY_ID.get(records, id)]));
  const missing = [...players.keys()].filter((id) => !players.get(id));
  if (missing.length === 0) return players;
  for (const [id, player] of await lookUpIn(records).byIds(missing))
    players.set(id, BY_ID.set(records, id, player));
  return players;
}

async function findByName(records: Records, folded: string): Promise<Named | undefined> {
  const known = BY_NAME.get(records, folded);
  if (known) return known.player;
  const id = await lookUpIn(records).idNamed(folded);
  return BY_NAME.set(records, folded, { player: id === undefined ? id : await findById(records, id) }).player;
}
