import { foldName } from '@scorebook/players';
import { LIMITS, nameOfPlace, type Place } from '@scorebook/refusal';
import type { Calendar } from '@scorebook/settings';
import {
  badLine,
  type OpenSheet,
  readSheet,
  sheetFit,
  type SheetReading,
  type SheetSource,
} from '@scorebook/tables';
import { EVERYONE_STOPS, type WrittenCard } from '../game-file/written-card';
import { scoreSheetKind } from './headings';
import { type Defaults, finalScoreIn, type ScoreRow, ScoreRows } from './score-row';

export interface ScoreSheetSource extends SheetSource, Defaults {}

/** One game. Its place is that of its first bowler. */
export interface SheetGame extends Place {
  playedOn: string;
  number: number;
  lane: string | null;
  cards: WrittenCard[];
}

/** Every game that was bowled, or a refusal that lists the bad rows. */
export function readScoreSheet(
  source: ScoreSheetSource,
  calendar: Calendar,
): Promise<SheetReading & { games: SheetGame[] }> {
  return readSheet(source, scoreSheetKind(source.player), calendar, async (sheet) => {
    const reader = new ScoreRows(sheet, source);
    await sheet.read(sheet.rows, (row) => reader.glanceAt(row));
    const rows = await sheet.read(sheet.rows, (row) => reader.read(row));
    await checkSeries(rows, sheet);
    return { games: await gamesOf(rows, sheet) };
  });
}

/** From 0 to 1, how much the file is meant as a score sheet, sound or not. */
export const scoreSheetFit = (source: ScoreSheetSource): Promise<number> =>
  sheetFit(source, scoreSheetKind(source.player));

/** Rows with the same date, number and lane are one game. */
async function gamesOf(rows: ScoreRow[], sheet: OpenSheet): Promise<SheetGame[]> {
  const games = new Map<string, SheetGame>();
  const folded = new Map<string, string>();
  await sheet.read(rows, (row) => {
    const { playedOn, lane } = row;
    for (const { number, card } of row.games) {
      const key = `${playedOn} ${number} ${lane?.toLowerCase() ?? ''}`;
      let game = games.get(key);
      if (!game)
        games.set(key, (game = { line: row.line, sheet: row.sheet, playedOn, number, lane, cards: [] }));
      if (!folded.has(card.name)) folded.set(card.name, foldName(card.name));
      const earlier = game.cards.find(({ name }) => folded.get(name) === folded.get(card.name));
      const which = `game ${number} of ${playedOn}`;
      if (earlier)
        throw badLine(`${card.name} has a score in ${which} already. ${nameOfPlace(earlier)} gives it.`);
      if (game.cards.length === LIMITS.playersInGame)
        throw badLine(
          `${which} has more than ${LIMITS.playersInGame} players. Add a Lane column to part them.`,
        );
      // Unlike push, this leaves no spare room in each of many short lists.
      game.cards = game.cards.concat(card);
    }
  });
  return sheet.read(games.values(), (game) => {
    if (game.cards.every(({ withdrawn }) => withdrawn)) throw badLine(`in this game ${EVERYONE_STOPS}`);
    return game;
  });
}

/** Where each row is one game, a series is that of the bowler's day: all of it, or so far. */
async function checkSeries(rows: ScoreRow[], sheet: OpenSheet): Promise<void> {
  if (!rows.some(({ series }) => series)) return;
  const ofDay = new Map<string, number>();
  const sums = await sheet.read(rows, (row) => {
    const own = row.games.reduce((sum, { card }) => sum + finalScoreIn(card), 0);
    const soFar = (ofDay.get(row.outing) ?? 0) + own;
    ofDay.set(row.outing, soFar);
    return { line: row.line, sheet: row.sheet, row, own, soFar };
  });
  await sheet.read(sums, ({ row: { series, outing }, own, soFar }) => {
    if (!series) return;
    const whole = series.ofRow ? own : (ofDay.get(outing) ?? own);
    const isRunningTotal = !series.ofRow && series.given === soFar;
    if (series.given !== whole && !isRunningTotal)
      throw badLine(
        `the series is given as ${series.given}, but the games come to ${whole}. ` +
          'If it includes a handicap, give its column the role ignore.',
      );
  });
}
