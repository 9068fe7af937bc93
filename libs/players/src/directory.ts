import { type Records, type Stream, UnitOfWork } from '@scorebook/event-store';
import { kinds } from '@scorebook/fields';
import { Refusal, say, withTheId } from '@scorebook/refusal';
import { erasedNumberIn, foldName, tidyName } from './domain/name';
import { type Player, playerAggregate } from './domain/player';
import { type Named, familiesOf, lookUpIn } from './look-up';
import { NAMES } from './names';

export type { Named };
export { REMOVED_PLAYER } from './look-up';

export const isId = (reference: string): boolean => kinds.UUID.test(reference.trim());

/** Finds a player by id, by any of their names, or by the placeholder of an erased one. */
export async function findPlayer(records: Records, reference: string): Promise<Named | undefined> {
  const lookUp = lookUpIn(records);
  const id = isId(reference) ? reference.trim().toLowerCase() : await lookUp.idNamed(foldName(reference));
  const player = id === undefined ? id : (await lookUp.byIds([id])).get(id);
  if (player?.removed) return undefined;
  if (player && records instanceof UnitOfWork) records.mentioned.add(player.id);
  return player;
}

/** As `findPlayer`, in a few queries however many there are. Gives them by their folded references. */
export async function findPlayers(
  records: Records,
  references: readonly string[],
): Promise<Map<string, Named>> {
  const wanted = new Set(references.map(foldName));
  const names = await records.rowsWith(NAMES, 'folded', [...wanted]);
  const now = await playersNow(
    records,
    names.map(({ player_id }) => player_id),
  );
  const found = new Map(names.map(({ folded, player_id }) => [folded, now(player_id)]));
  for (const reference of wanted) {
    const player = (isId(reference) || erasedNumberIn(reference)) && (await findPlayer(records, reference));
    if (player) found.set(reference, player);
  }
  return found;
}

export async function getPlayer(records: Records, reference: string): Promise<Named> {
  const player = await findPlayer(records, reference);
  if (!player) throw unknownPlayer(reference);
  return player;
}

export function unknownPlayer(reference: string): Refusal {
  return Refusal.notFound(
    say`There is no player ${isId(reference) ? withTheId(reference) : `named ${tidyName(reference)}`}.`,
  );
}

/** Who each recorded id is now. */
export async function playersNow(
  records: Records,
  recordedIds: readonly string[],
): Promise<(recordedId: string) => Named> {
  const players = await lookUpIn(records).byIds(recordedIds);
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
 * Tells whether one of these players was registered after a position in the log. One who was may be an
 * erased player's namesake, and an older record cannot mean them.
 */
export async function registeredAfter(
  records: Records,
  playerIds: string[],
): Promise<(player: Named, position: number) => boolean> {
  const families = await familiesOf(records, playerIds);
  return ({ id, erased }, position) =>
    !erased && (families.get(id) ?? []).every(({ state }) => state.position > position);
}

export const erasedPlayers = (records: Records): Promise<Stream<Player>[]> =>
  records.find(playerAggregate, ['erased player']);
