import { FRAMES } from '../domain/scorecard';
import {
  ASIDE,
  HANDICAP,
  headingOf,
  isNameHeading,
  OF_THE_GAME,
  ROLLS,
  SAYS_SCRATCH,
  SAYS_TOTAL,
  TOTAL,
} from './headings';
import { plainly, readsAsRolls } from './notation';

/** Where a player's line has what. Every other column holds rolls. */
export interface Columns {
  name: number;
  /** Under a heading for names, a member number is a name. */
  isNameHeaded: boolean;
  total?: number;
  /** Columns after the name that are not about the rolls. */
  aside: Set<number>;
  /** No rolls are headed after the total, so a line with fewer rolls may have it earlier. */
  totalIsLast: boolean;
  /** Columns that must hold the same on every line. */
  ofTheGame: { column: number; isDate: boolean }[];
  /** Set where something follows the rolls, so that a longer line would have a roll in its place. */
  mostCells?: number;
  /** Of several header lines, the one that says most counts. */
  detail: number;
  /** Why the header cannot be followed, as the end of a sentence that names the line. */
  fault?: string;
}

export const WITHOUT_HEADER: Columns = {
  name: 0,
  isNameHeaded: false,
  aside: new Set(),
  totalIsLast: false,
  ofTheGame: [],
  detail: 0,
};

/** The columns, if the cells are a header. No possible game is one. */
export function headerIn(written: string[], spaced: boolean): Columns | undefined {
  const named = written.findIndex(isNameHeading);
  const name = Math.max(0, named);
  const cells = written.map((cell) => (readsAsRolls(cell) ? plainly(cell) : headingOf(cell)));
  if (!areHeadings(cells.slice(name + 1).filter(Boolean), named >= 0, spaced)) return undefined;

  const columnsOf = (heading: RegExp, after = name): number[] =>
    cells.flatMap((cell, column) => (column > after && heading.test(cell) ? column : []));
  // `Pins, Pins, …` are rolls.
  const totals = columnsOf(TOTAL).length < FRAMES ? columnsOf(TOTAL) : [];
  const total = scratchAmong(totals, cells);
  const aside = new Set([...columnsOf(ASIDE), ...totals.filter((column) => column !== total)]);

  // Where the rolls are numbered, a word before or after them heads something else.
  const numbered = spaced ? [] : columnsOf(/\d/);
  const [first = 0, last = Infinity] = numbered.length >= FRAMES ? [numbered[0], numbered.at(-1)] : [];
  const unknown = columnsOf(/./).filter(
    (column) =>
      (column < first || column > last) &&
      column !== total &&
      !aside.has(column) &&
      !ROLLS.test(cells[column] ?? ''),
  );
  for (const column of unknown) aside.add(column);

  const width = cells.findLastIndex(Boolean) + 1;
  const firstRoll = cells.findIndex((_, column) => column > name && column !== total && !aside.has(column));
  return {
    name,
    isNameHeaded: named >= 0,
    total,
    aside,
    totalIsLast: total === width - 1,
    ofTheGame: columnsOf(OF_THE_GAME, -1).map((column) => ({
      column,
      isDate: /date/i.test(cells[column] ?? ''),
    })),
    mostCells: firstRoll >= 0 && [...aside].some((column) => column > firstRoll) ? cells.length : undefined,
    detail: Number(named >= 0) + Number(total !== undefined) + Number(width > FRAMES),
    fault:
      named < 0 && unknown.some((column) => column < first)
        ? 'the header does not say which column holds the names. Head that one Name.'
        : undefined,
  };
}

/** The one that says so; or beside a handicap, one that is not called a total; or else the first. */
function scratchAmong(totals: number[], headings: string[]): number | undefined {
  const hasHandicap = headings.some((heading) => HANDICAP.test(heading));
  return (
    totals.find((column) => SAYS_SCRATCH.test(headings[column] ?? '')) ??
    totals.find((column) => hasHandicap && !SAYS_TOTAL.test(headings[column] ?? '')) ??
    totals[0]
  );
}

function areHeadings(headings: string[], named: boolean, spaced: boolean): boolean {
  if (headings.some(readsAsRolls) || (!named && looksLikeRolls(headings)))
    return countsUp(headings, named ? 3 : FRAMES);
  if (headings.length >= FRAMES) return true;
  // With spaces alone, "Weekly game score" is a title.
  return headings.length > 0 && (named || (!spaced && TOTAL.test(headings.at(-1) ?? '')));
}

/** About a game's worth of numbers, however they are written. */
const looksLikeRolls = (cells: string[]): boolean =>
  cells.filter((cell) => /^\W?\d/.test(cell)).length >= FRAMES - 1;

/** The second line of a header that numbers the balls under each frame. */
export const numbersBalls = (cells: string[]): boolean => /^,+(?:1,2,){10}3(?:,|$)/.test(cells.join());

/** `1,2,3,…`, `1,1,2,2,…` or `F1,F2,…`. As rolls these would put more than ten pins in a frame. */
function countsUp(headings: string[], atLeastTo: number): boolean {
  let reached = 0;
  for (const heading of headings) {
    const digits = /\d+/.exec(heading)?.[0];
    if (/^\d[-/F]$/.test(heading)) return false;
    if (digits === undefined) {
      if (readsAsRolls(heading)) return false;
    } else if (Number(digits) === reached + 1) {
      reached++;
    } else if (reached < FRAMES && (reached === 0 || Number(digits) !== reached)) {
      return false;
    }
  }
  return (
    reached >= FRAMES || (reached >= atLeastTo && reached === headings.filter((h) => /\d/.test(h)).length)
  );
}

/** A title has no roll after its first cell, and is not a player's line with some other separator. */
export function isTitle(cells: string[]): boolean {
  if (cells.slice(1).some(readsAsRolls) || looksLikeRolls(cells)) return false;
  const text = cells.join(' ');
  const words = text.split(/[\s,;|:.]+/);
  return (
    text.split(/[,;|\t]/).filter((part) => readsAsRolls(part.trim())).length < 2 &&
    words.filter(readsAsRolls).length < FRAMES - 1 &&
    !words.some(isUnspacedGame)
  );
}

/** In digits alone a game is twenty characters or more, which a telephone number is not. */
const isUnspacedGame = (word: string): boolean =>
  /^\d{16,}$/.test(word) || (word.length > FRAMES && readsAsRolls(word));
