import { type Who, byPlayer } from '../identity';
import type { Handicap } from './competition';

export type DatedHandicap = Required<Handicap>;

/** Each player's, in the order of their days. One that was set later for the same day has replaced the other. */
export function handicapsByPlayer(
  handicaps: readonly DatedHandicap[],
  who: Who,
): Map<string, DatedHandicap[]> {
  const owners = byPlayer(handicaps, who);
  const days = new Map<string, Map<string, DatedHandicap>>();
  for (const each of handicaps) {
    const id = who(each.playerId);
    if (owners.get(id)?.playerId === each.playerId)
      days.set(id, (days.get(id) ?? new Map<string, DatedHandicap>()).set(each.from, each));
  }
  return new Map(
    [...days].map(([id, own]) => [
      id,
      [...own.values()].sort((one, other) => (one.from < other.from ? -1 : 1)),
    ]),
  );
}

/** The latest that is not after the day, or else the earliest. */
export const handicapOn = (day: string, own: readonly DatedHandicap[] = []): number =>
  (own.findLast(({ from }) => from <= day) ?? own[0])?.handicap ?? 0;
