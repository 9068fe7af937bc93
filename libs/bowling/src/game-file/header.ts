import { FRAMES } from '../domain/scorecard';
import { plainly, readsAsRolls } from './notation';

const NAME = /^(?:(?:player|bowler)(?:'?s)?[ _]?)?(?:name)?$|^(?:naam|speler|spieler|nom|joueur|nombre)$/i;
const TOTAL = /^(?:(?:total|final|game|scratch)[ _]?)?(?:total|score|pins|scratch)$|^(?:totaal|tot\.?)$/i;
const ASIDE =
  /^(?:lane|team|club|date|game|handicap|hdcp|hcp|average|avg|rank|place|pos(?:ition)?|id|notes?|comments?|remarks?)$/i;

/** Where a player's line has what. Every other column holds rolls. */
export interface Columns {
  name: number;
  total?: number;
  /** Columns after the name that are not about the rolls. */
  aside: number[];
  /** No rolls are headed after the total, so a line with fewer rolls may have it earlier. */
  totalIsLast: boolean;
}

export const WITHOUT_HEADER: Columns = { name: 0, aside: [], totalIsLast: false };

const headingOf = (cell: string): string => cell.replace(/:$/, '');
const isNameHeading = (cell: string): boolean => cell !== '' && NAME.test(headingOf(cell));

/** The columns, if the cells are a header. No possible game is one. */
export function headerIn(cells: string[]): Columns | undefined {
  const named = cells.findIndex(isNameHeading);
  const name = Math.max(0, named);
  const headings = cells
    .slice(name + 1)
    .filter(Boolean)
    .map(headingOf);
  const isHeader = headings.some(readsAsRolls)
    ? countsUp(headings, named < 0 ? FRAMES : 3)
    : headings.length > 0 && (named >= 0 || headings.length >= FRAMES || TOTAL.test(headings.at(-1) ?? ''));
  if (!isHeader) return undefined;

  const columnsOf = (heading: RegExp): number[] =>
    cells.flatMap((cell, column) => (column > name && heading.test(headingOf(cell)) ? column : []));
  // Of `Score, Handicap, Total`, the first is the scratch score. `Pins, Pins, …` are rolls.
  const totals = columnsOf(TOTAL);
  const [total, ...laterTotals] = totals.length < FRAMES ? totals : [];
  const aside = [...columnsOf(ASIDE), ...laterTotals];
  return { name, total, aside, totalIsLast: total === cells.findLastIndex(Boolean) };
}

/** `1,2,3,…`, `1,1,2,2,…` or `F1,F2,…`. As rolls these would put more than ten pins in a frame. */
function countsUp(headings: string[], atLeastTo: number): boolean {
  let reached = 0;
  for (const heading of headings) {
    const digits = /\d+/.exec(heading)?.[0];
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
  if (cells.slice(1).some(readsAsRolls)) return false;
  const words = cells.join(' ').split(/[\s,;|:.]+/);
  return (
    words.filter(readsAsRolls).length < FRAMES - 1 && !words.some((word) => isUnspacedGame(plainly(word)))
  );
}

const isUnspacedGame = (word: string): boolean => word.length > FRAMES && readsAsRolls(word);
