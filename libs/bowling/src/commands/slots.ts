import { type Ledger, Memo, type Stream } from '@scorebook/event-store';
import { type Game, gameAggregate } from '../domain/game';

/** A day and a number, which identify a game. Void games stay in their slot but leave it free. */
export interface Slot {
  playedOn: string;
  number: number;
}

const GAMES_OF_DAY = new Memo<{ id: string; number: number }[]>('games of day');

/** The latest first. */
export async function gamesIn(ledger: Ledger, { playedOn, number }: Slot): Promise<Stream<Game>[]> {
  const inSlot = (await gamesOfDay(ledger, playedOn)).filter((game) => game.number === number);
  return ledger.getAll(
    gameAggregate,
    inSlot.map((game) => game.id),
  );
}

export async function takeSlot(ledger: Ledger, { playedOn, number }: Slot, id: string): Promise<void> {
  GAMES_OF_DAY.set(ledger, playedOn, [{ id, number }, ...(await gamesOfDay(ledger, playedOn))]);
}

export const nameOfSlot = ({ playedOn, number }: Slot): string => `Game ${number} of ${playedOn}`;

/** A whole day at once, since a folder's files come a day at a time. */
async function gamesOfDay(ledger: Ledger, playedOn: string): Promise<{ id: string; number: number }[]> {
  const known = GAMES_OF_DAY.get(ledger, playedOn);
  if (known) return known;
  const { rows } = await ledger.sql.query<{ id: string; number: number }>({
    name: 'games of day',
    text: "SELECT id, number FROM projection.contests WHERE kind = 'game' AND played_on = $1 ORDER BY position DESC",
    values: [playedOn],
  });
  return GAMES_OF_DAY.set(ledger, playedOn, rows);
}
