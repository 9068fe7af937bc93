import { foldName, objectionToName, tidyName } from '@scorebook/players';
import { type Place, type Words, say } from '@scorebook/refusal';
import { badLine, type BodyRow, excerpt, type OpenSheet, type SheetLayout } from '@scorebook/tables';
import { laneNamed, LONGEST_LANE } from '../domain/lane';
import { FRAMES, PERFECT_GAME, type Roll, scorecardOf, totalOf } from '../domain/scorecard';
import { numbersBalls } from '../game-file/header';
import { HIGHEST_NUMBER } from '../game-file/identify-game';
import { hasMark, plainly, showsSlashes, type Style } from '../game-file/notation';
import { readCard, wholeNumberIn, type WrittenCard } from '../game-file/written-card';
import { mayIncludeHandicap, TOTALS_ROW } from './headings';

const NOT_BOWLED = /^(?:[-‐-―−]*|dn[bp]|abs(?:ent)?\.?|n\/a)$/i;

/** Shared, since a sheet may hold 300,000 totals. */
const NO_ROLLS: Roll[] = [];

/** What the sender says of every row. */
export interface Defaults {
  player?: string;
  lane?: string;
  unfinished?: 'withdraw';
}

/** One bowler's games on one row. */
export interface ScoreRow extends Place {
  playedOn: string;
  lane: string | null;
  /** The same for all of a bowler's rows of one day. */
  outing: string;
  games: { number: number; card: WrittenCard }[];
  series?: { given: number; ofRow: boolean };
}

/** Where one tab has a row's games. */
interface Plan {
  games: { number: number; column: number }[];
  rolls: number[];
}

/** Reads the rows of one sheet, in order. */
export class ScoreRows {
  private readonly plans = new Map<SheetLayout, Plan>();
  private readonly rowsOfOuting = new Map<string, number>();
  private readonly shown = { slashed: false, framed: false };

  constructor(
    private readonly sheet: OpenSheet,
    private readonly defaults: Defaults,
  ) {}

  /** How rolls are written shows in the whole sheet, so every row is glanced at before any is read. */
  glanceAt(row: BodyRow): undefined {
    const cells = this.rollCellsOf(row);
    this.shown.slashed ||= showsSlashes(cells);
    this.shown.framed ||= cells.length === FRAMES && cells.some((cell) => hasMark(plainly(cell)));
  }

  read(row: BodyRow): ScoreRow | undefined {
    const { sheet } = this;
    const { layout } = row;
    const written = layout.has('player') ? row.label('player') : (this.defaults.player ?? '');
    if (this.isAside(row)) return undefined;
    const [lane, numbered] = [row.label('lane'), row.label('number')];
    const { separator } = layout.table;
    const { games, rolls } = this.planOf(layout);
    if (row.overflows && separator && separator !== '\t' && !rolls.includes(row.cells.findLastIndex(Boolean)))
      throw badLine(
        'there are more cells than headings. Put quotes round a name that contains the separator.',
      );

    const hasRolls = this.hasRolls(row);
    const totals = games.length > 0 ? games.map(({ column }) => column) : layout.columnsOf('score');
    row.needValuesIn(hasRolls ? rolls : [...totals, ...rolls]);
    if (!hasRolls && totals.every((column) => NOT_BOWLED.test(row.cells[column] ?? ''))) {
      this.skipUnbowled(row, written);
      return undefined;
    }

    const [playedOn, name] = [sheet.dateOf(row), nameOf(written)];
    if (layout.has('player')) sheet.doubtNames(row, [name]);
    const outing = `${playedOn} ${foldName(name)}`;
    const { line, sheet: tab } = row;
    const bowled =
      games.length > 0
        ? games
            .filter(({ column }) => !NOT_BOWLED.test(row.cells[column] ?? ''))
            .map(({ number, column }) => ({
              number,
              card: { line, sheet: tab, name, rolls: NO_ROLLS, total: totalIn(row, column) },
            }))
        : [
            {
              number: this.numberOf(row, numbered, written),
              card: { line, sheet: tab, name, ...this.gameOn(row, name, hasRolls) },
            },
          ];
    sheet.count(bowled.length);
    const series = seriesIn(row);
    return {
      line,
      sheet: tab,
      playedOn,
      lane: laneIn(lane, this.defaults.lane),
      outing,
      games: bowled,
      series: series === undefined ? undefined : { given: series, ofRow: games.length > 0 },
    };
  }

  hasRolls(row: BodyRow): boolean {
    const cells = this.rollCellsOf(row);
    return cells.some((cell) => !NOT_BOWLED.test(cell)) || cells.filter(Boolean).length > FRAMES;
  }

  isAside(row: BodyRow): boolean {
    const isTotals =
      TOTALS_ROW.test(row.label('player')) ||
      (TOTALS_ROW.test(row.cell('date')) && row.cell('player') === '');
    if (isTotals) this.sheet.skip(row, 'totals-skipped', 'was skipped as a row of totals, not of a player');
    const isHeader = row.cells[0] === '' && numbersBalls(row.cells);
    if (isHeader) this.sheet.skip(row, 'header-skipped', 'was taken as part of the header');
    return isTotals || isHeader;
  }

  private skipUnbowled(row: BodyRow, name: string): void {
    const [only, another] = row.cells.filter(Boolean);
    if (
      only &&
      !another &&
      /[,;|\t].*[,;|\t] ?\d{1,3}(?:$|[,;|\t])|\S \d{2,3}$/.test(only) &&
      /\d\D\d\d?\D\d/.test(only)
    )
      throw badLine(`${excerpt(only)} is one cell. Use the same separator as on the other lines.`);
    if (wholeNumberIn(name) !== undefined)
      throw badLine('there is a number in place of the name. Is a cell missing?');
    if (seriesIn(row)) throw badLine('there is a series, but no game.');
    // A game that was sat out still takes its turn in the day's count.
    if (!row.layout.has('number')) this.nextNumberOf(row, name);
    this.sheet.skip(row, 'fixture-skipped', 'has no score, so it was skipped as a game not bowled');
  }

  gameOn(row: BodyRow, name: string, hasRolls: boolean): Pick<WrittenCard, 'rolls' | 'total' | 'withdrawn'> {
    if (!hasRolls) return { rolls: [], total: uncheckedScoreIn(row) };
    const spaced = row.layout.table.separator === ' ';
    const style: Style = { spaced, ...this.shown, mayStop: this.defaults.unfinished === 'withdraw' };
    const total = NOT_BOWLED.test(row.cell('score')) ? undefined : row.cell('score');
    const { rolls, withdrawn, flaw, notes = [] } = readCard(name, this.rollCellsOf(row), total, style);
    const inFrame = ({ frame, cause }: NonNullable<typeof flaw>): Words =>
      frame ? say`in frame ${frame}, ${cause}` : cause;
    if (flaw) throw badLine(inFrame(flaw));
    for (const note of notes) this.sheet.warn(row, note.code, inFrame(note));
    return withdrawn ? { rolls, withdrawn } : { rolls };
  }

  numberOf(row: BodyRow, cell: string, name: string): number {
    if (!row.layout.has('number')) return this.nextNumberOf(row, name);
    if (cell === '') throw badLine("the game's number is missing.");
    const number = wholeNumberIn(cell.replace(/^(?:game|gm|g|round|r)?[ .#]*|(?:st|nd|rd|th|\.)$/gi, ''));
    if (number !== undefined && number <= HIGHEST_NUMBER) return number;
    throw badLine(`${excerpt(cell)} is not a game's number, from 0 to ${HIGHEST_NUMBER}.`);
  }

  private nextNumberOf(row: BodyRow, name: string): number {
    const outing = `${this.sheet.dayOf(row)} ${foldName(name)}`;
    const number = (this.rowsOfOuting.get(outing) ?? 0) + 1;
    this.rowsOfOuting.set(outing, number);
    return number;
  }

  private rollCellsOf({ layout, cells }: BodyRow): string[] {
    return this.planOf(layout).rolls.map((column) => cells[column] ?? '');
  }

  private planOf(layout: SheetLayout): Plan {
    const plan = this.plans.get(layout) ?? {
      games: layout.numbered('game'),
      rolls: [...layout.numbered('roll'), ...layout.numbered('frame')].map(({ column }) => column),
    };
    this.plans.set(layout, plan);
    return plan;
  }
}

function nameOf(written: string): string {
  const name = tidyName(written);
  if (name === '') throw badLine('the name is missing.');
  const objection = objectionToName(name);
  if (objection) throw badLine(`the name ${excerpt(name)} ${objection}.`);
  return name;
}

export function totalIn({ cells, layout }: BodyRow, column: number): number {
  const cell = cells[column] ?? '';
  const total = wholeNumberIn(cell);
  if (total !== undefined && total <= PERFECT_GAME) return total;
  throw badLine(
    `${excerpt(cell)} under ${layout.nameOf(column)} is not a game's score, from 0 to ${PERFECT_GAME}.`,
  );
}

/** The score of a row that has no rolls to hold it against. */
function uncheckedScoreIn(row: BodyRow): number {
  const { headings, casting } = row.layout;
  const [column = 0] = row.layout.columnsOf('score');
  const hasRollColumns = row.layout.has('frame1') || row.layout.has('roll1');
  const cause =
    hasRollColumns && !casting.given.has(column) && mayIncludeHandicap(headings[column] ?? '', headings);
  if (cause) throw badLine(cause);
  return totalIn(row, column);
}

export function seriesIn(row: BodyRow): number | undefined {
  const cell = row.cell('series');
  if (NOT_BOWLED.test(cell)) return undefined;
  const series = wholeNumberIn(cell.replace(/^(\d)[,.' ](\d{3})$/, '$1$2'));
  if (series === undefined) throw badLine(`the series ${excerpt(cell)} is not a number.`);
  return series;
}

export function laneIn(written: string, usual = ''): string | null {
  const cell = written.replace(/^lanes?[ #]*(?=\d)|(?<=^\d+)[.,]0+$/gi, '');
  const lane = laneNamed(NOT_BOWLED.test(cell) ? usual : cell);
  if (lane.length > LONGEST_LANE || /\p{Cc}/u.test(lane))
    throw badLine(`the lane ${excerpt(lane)} is not plain text of up to ${LONGEST_LANE} characters.`);
  return lane || null;
}

export const isNotBowled = (cell: string): boolean => NOT_BOWLED.test(cell);

export const finalScoreIn = ({ total, rolls }: WrittenCard): number => total ?? totalOf(scorecardOf(rolls));
