/** A player's place in the frame's list of players. */
export type Side = 0 | 1;

export type Pair<T> = [T, T];

export const SIDES: Readonly<Pair<Side>> = [0, 1];

export function opponentOf(side: Side): Side {
  return side === 0 ? 1 : 0;
}

/** Who leads, or null when the scores are level. */
export function leaderOf([first, second]: Pair<number>): Side | null {
  if (first === second) return null;
  return first > second ? 0 : 1;
}

/** A person's place in the order of play: first player, first opponent, then in doubles their partners. */
export type Seat = Side | 2 | 3;

export function sideOf(seat: Seat): Side {
  return seat % 2 === 0 ? 0 : 1;
}

export function bySide<T>(of: (side: Side) => T): Pair<T> {
  return [of(0), of(1)];
}

/** Who played, and when. */
export interface LineUp {
  playerIds: Pair<string>;
  /** Only in doubles. */
  partnerIds?: Pair<string>;
  playedOn: string;
}

/** These fields alone, as an event holds them. */
export function lineUpOf({ playerIds, partnerIds, playedOn }: LineUp): LineUp {
  return partnerIds ? { playerIds, partnerIds, playedOn } : { playerIds, playedOn };
}

export function isSameLineUp(one: LineUp, other: LineUp): boolean {
  return one.playedOn === other.playedOn && everyoneIn(one).join() === everyoneIn(other).join();
}

/** Everyone's id, by seat. */
export function everyoneIn({ playerIds, partnerIds }: Omit<LineUp, 'playedOn'>): string[] {
  return partnerIds ? [...playerIds, ...partnerIds] : playerIds;
}

export function seatsIn({ partnerIds }: Pick<LineUp, 'partnerIds'>): readonly Seat[] {
  return partnerIds ? [0, 1, 2, 3] : SIDES;
}
