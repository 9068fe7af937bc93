import { eventsDated } from '@scorebook/contests';
import { Memo, type Stream, type UnitOfWork } from '@scorebook/event-store';
import { type Game, gameAggregate } from '../domain/game';

/** A day and a number, which identify a game. Void games stay in their slot but leave it free. */
export interface Slot {
  playedOn: string;
  number: number;
}

const GAMES_OF_DAY = new Memo<{ id: string; number: number }[]>('games of day');

/** The latest first. */
export async function gamesIn(unit: UnitOfWork, { playedOn, number }: Slot): Promise<Stream<Game>[]> {
  const inSlot = (await gamesOfDay(unit, playedOn)).filter((game) => game.number === number);
  return unit.getAll(
    gameAggregate,
    inSlot.map((game) => game.id),
  );
}

export async function takeSlot(unit: UnitOfWork, { playedOn, number }: Slot, id: string): Promise<void> {
  GAMES_OF_DAY.set(unit, playedOn, [{ id, number }, ...(await gamesOfDay(unit, playedOn))]);
}

export const nameOfSlot = ({ playedOn, number }: Slot): string => `Game ${number} of ${playedOn}`;

/** A whole day at once, since a folder's files come a day at a time. */
async function gamesOfDay(unit: UnitOfWork, playedOn: string): Promise<{ id: string; number: number }[]> {
  const known = GAMES_OF_DAY.get(unit, playedOn);
  if (known) return known;
  const events = await eventsDated<Slot>(unit, gameAggregate, playedOn);
  return GAMES_OF_DAY.set(
    unit,
    playedOn,
    events.map(({ id, data }) => ({ id, number: data.number })).reverse(),
  );
}
