import type { Pair } from './sides';

/** Home, then away or null for a bye. */
export type Pairing<T> = [T, T | null];

/** The rounds of `meetings` round robins, each the mirror of the one before. */
export function roundRobins<T>(entrants: readonly T[], meetings: number): Pairing<T>[][] {
  const first = roundRobin(entrants);
  const mirrored = first.map((round) =>
    round.map(([home, away]): Pairing<T> => (away === null ? [home, null] : [away, home])),
  );
  return Array.from({ length: meetings }, (_, meeting) => (meeting % 2 === 0 ? first : mirrored)).flat();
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
export function bracket<T>(placed: readonly T[]): Tie<T>[] {
  const ties: Tie<T>[] = [];
  let left = placesDownThePage(roundsFor(placed.length)).map((place): Seat<T> | undefined => {
    const entrant = placed[place - 1];
    return entrant === undefined ? undefined : { entrant };
  });
  for (let round = 1; left.length > 1; round++) {
    const seats = left;
    left = Array.from({ length: seats.length / 2 }, (_, index) => {
      const [home, away] = [seats[2 * index], seats[2 * index + 1]];
      // A place that nobody has is a bye for the one that it faces.
      return home && away ? { winnerOf: ties.push({ round, seats: [home, away] }) - 1 } : home;
    });
  }
  return ties;
}

/** 1, 8, 4, 5, 2, 7, 3, 6: neighbours add up to the number left plus 1, in every round. */
function placesDownThePage(rounds: number): number[] {
  if (rounds === 0) return [1];
  return placesDownThePage(rounds - 1).flatMap((place) => [place, 2 ** rounds + 1 - place]);
}
