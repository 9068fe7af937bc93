import type { Seat } from '@snooker/sides';
import type { Frame, Match } from '../api/types';

interface Person {
  id: string;
  name: string;
}

export type Side = Person & { partner?: Person | null };

export const pairOf = (side: Side): Person[] => (side.partner ? [side, side.partner] : [side]);

export const nameOfSide = (side: Side) =>
  pairOf(side)
    .map(({ name }) => name)
    .join(' & ');

export const titleOf = ({ players }: Frame | Match) => players.map(nameOfSide).join(' v ');

/** In the order of play: the first players, and then any partners. */
export const everyoneIn = ({ players }: { players: Side[] }): Person[] => [
  ...players,
  ...players.flatMap(({ partner }) => partner ?? []),
];

export const seatOf = (frame: Frame, id: string | null) =>
  Math.max(
    0,
    everyoneIn(frame).findIndex((person) => person.id === id),
  ) as Seat;

/** Like "Ann wins" or "Ann & Cy win". */
export function whoWins({ players, winnerId }: Frame | Match): string | undefined {
  const winner: Side | undefined = players.find(({ id }) => id === winnerId);
  return winner && `${nameOfSide(winner)} ${winner.partner ? 'win' : 'wins'}`;
}
