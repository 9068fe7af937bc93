import type { Pair } from './sides';

/** Home, then away or null for a bye. */
export type Pairing<T> = [T, T | null];

/** So many rounds of round robins, each the mirror of the one before. A round's pairings are in the order of their lanes. */
export function roundRobins<T>(entrants: readonly T[], rounds: number): Pairing<T>[][] {
  const first = roundRobin(entrants).map(onLanes);
  const mirrored = first.map((round) =>
    round.map(([home, away]): Pairing<T> => (away === null ? [home, null] : [away, home])),
  );
  const both = [...first, ...mirrored];
  return Array.from({ length: rounds }, (_, round) => both[round % both.length] ?? []);
}

export const roundsInRobin = (entrants: number): number => entrants - 1 + (entrants % 2);

/**
 * Those in the circle move on a lane each round, as the pivot does. The pivot's own pairing, which is last, would keep
 * the outsider on one lane. So it moves along every second round, and whoever had that lane takes the last.
 */
function onLanes<T>(pairings: Pairing<T>[], round: number): Pairing<T>[] {
  const [last, lane] = [pairings.length - 1, (Math.floor(round / 2) + pairings.length - 1) % pairings.length];
  return pairings.map((pairing, at) => pairings[at === lane ? last : at === last ? lane : at] ?? pairing);
}

/**
 * The order for `roundRobins` in which those who share a home take turns at it. In the circle, the second and third
 * are never both at home, nor the fourth and fifth, and so on; nor are the first and the outsider.
 */
export function takingTurns<T>(entrants: readonly T[], homeOf: (entrant: T) => string | undefined): T[] {
  const waiting = new Map<string | undefined, T>();
  const paired: T[] = [];
  for (const entrant of entrants) {
    const home = homeOf(entrant);
    const other = waiting.get(home);
    if (other === undefined && home !== undefined) waiting.set(home, entrant);
    if (other !== undefined && waiting.delete(home)) paired.push(other, entrant);
  }
  if (paired.length === 0) return [...entrants];
  const inPairs = [...paired, ...entrants.filter((entrant) => !paired.includes(entrant))];
  return [...inPairs.slice(-1), ...inPairs.slice(0, -1)];
}

/**
 * An odd number of entrants stand in a circle. Each round one of them is the pivot, and those equally far to either
 * side of it meet, at home and away by turns. The pivot has the bye, or meets the one entrant outside the circle.
 */
function roundRobin<T>(entrants: readonly T[]): Pairing<T>[][] {
  const circle = entrants.length % 2 === 1 ? entrants : entrants.slice(0, -1);
  const outsider = entrants[circle.length];
  const at = (place: number) => circle.at(place % circle.length) as T;
  return circle.map((pivot, round) => {
    const pairings = Array.from({ length: (circle.length - 1) / 2 }, (_, index): Pairing<T> => {
      const [ahead, behind] = [at(round + index + 1), at(round - index - 1)];
      return index % 2 === 0 ? [ahead, behind] : [behind, ahead];
    });
    if (outsider === undefined) return [...pairings, [pivot, null]];
    return [...pairings, round % 2 === 0 ? [pivot, outsider] : [outsider, pivot]];
  });
}

/** A knockout's side: an entrant, or the winner of an earlier tie, by its index. */
export type Seat<T> = { entrant: T } | { winnerOf: number };

export interface Tie<T> {
  round: number;
  seats: Pair<Seat<T>>;
}

export const roundsFor = (entrants: number): number => Math.ceil(Math.log2(entrants));

/** Every tie of a knockout, round by round, for entrants in the order of their places. */
export const bracket = <T>(placed: readonly T[]): Tie<T>[] =>
  tiesBetween(placesDownThePage(roundsFor(placed.length)).map((place) => placed[place - 1] ?? null));

/** The same for a list in which neighbours meet, and null is a bye. */
export function tiesBetween<T>(downThePage: readonly (T | null)[]): Tie<T>[] {
  const ties: Tie<T>[] = [];
  let left = downThePage.map((entrant): Seat<T> | undefined => (entrant === null ? undefined : { entrant }));
  for (let round = 1; left.length > 1; round++) {
    const seats = left;
    left = Array.from({ length: seats.length / 2 }, (_, index) => {
      const [home, away] = [seats[2 * index], seats[2 * index + 1]];
      // A place that nobody has is a bye for the one that it faces.
      return home && away ? { winnerOf: ties.push({ round, seats: [home, away] }) - 1 } : (home ?? away);
    });
  }
  return ties;
}

/** 1, 8, 4, 5, 2, 7, 3, 6: neighbours add up to the number left plus 1, in every round. */
function placesDownThePage(rounds: number): number[] {
  if (rounds === 0) return [1];
  return placesDownThePage(rounds - 1).flatMap((place) => [place, 2 ** rounds + 1 - place]);
}
