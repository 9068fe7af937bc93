import type { SheetKind } from '@scorebook/tables';

type Columns = Parameters<NonNullable<SheetKind['isForeign']>>[0];

/** No count of frames is as high. */
const LOWEST_TOTAL = 30;
/** Both players hardly ever score so much in one frame. */
const HIGH_FOR_BOTH = 80;

const mostlyAtLeast = (least: number, cells: string[]): boolean => {
  const numbered = cells.filter((cell) => /\d/.test(cell));
  const high = numbered.filter((cell) => /^\d{2,3}(?:[.,]0+)?$/.test(cell) && parseInt(cell, 10) >= least);
  return high.length * 2 > numbered.length;
};

/** Whether a sheet with a player and an opponent has totals or spares where snooker would have pairs of numbers. */
export function holdsOtherPlay(columns: Columns): boolean {
  const cellsOf = (roles: RegExp): string[] =>
    columns.flatMap(({ role, cells }) => (roles.test(role) ? cells : []));
  const hasTotalsUnder = (heading: RegExp): boolean =>
    columns.some(({ key, cells }) => heading.test(key) && mostlyAtLeast(LOWEST_TOTAL, cells));
  const results = cellsOf(/^(?:frames|count)$/);

  if (results.some((cell) => /\d\d ?[-–] ?\d|\d ?[-–] ?\d\d|\d\(/.test(cell))) return false;
  if (hasTotalsUnder(/^(?:game|gm|g)1$/) || results.some((cell) => /^\d ?\/$/.test(cell))) return true;
  if (columns.some(({ role }) => role === 'score1'))
    return [/^score1$/, /^score2$/].every((role) => mostlyAtLeast(HIGH_FOR_BOTH, cellsOf(role)));
  return !results.some((cell) => /\d ?[-–:] ?\d/.test(cell)) && hasTotalsUnder(/score|total|scratch|pins/);
}
