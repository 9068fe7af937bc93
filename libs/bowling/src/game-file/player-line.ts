import { objectionToName, tidyName } from '@scorebook/players';
import { excerpt, type Row, spreadsheetErrorIn, unsavedFormula } from '@scorebook/tables';
import { PINS } from '../domain/scorecard';
import type { Columns } from './header';
import { TOTAL } from './headings';
import { isDated, isNumber, plainly, readsAsRolls, type Style } from './notation';
import { readRolls } from './rolls';
import { type CardReading, readCard } from './written-card';

export interface PlayerLine extends CardReading {
  /** Missing where the line has no name fit to show. */
  name?: string;
}

const flawed = (cause: string, name?: string): PlayerLine => ({ name, rolls: [], flaw: { cause } });

export function readPlayerLine(row: Row, columns: Columns, style: Style): PlayerLine {
  if (row.fault) return flawed(row.fault);
  if (
    row.unsaved?.some(
      (column) => column >= columns.name && column !== columns.total && !columns.aside.has(column),
    )
  )
    return flawed(unsavedFormula('a cell'));
  const cells = style.spaced
    ? withNameJoined(row.cells, columns.name)
    : withNameParted(row.cells, columns.name);
  const written = (cells[columns.name] ?? '').replace(/^“(.*)”$|:$/, '$1');
  const { rollCells, total } = partsOf(cells, columns, style);

  if (lacksName(written, rollCells, columns, style))
    return flawed("there are rolls but no name. Begin the line with the player's name.");
  if (written.includes('\n')) return flawed('the name runs over several lines. Is a quote (") out of place?');
  const error = spreadsheetErrorIn(written);
  if (error) return flawed(error);
  const objection = objectionToName(written);
  if (objection) return flawed(`the name ${excerpt(written)} ${objection}.`);
  const name = tidyName(written);
  if (TOTAL.test(name) && readRolls(rollCells, style).flaw)
    return flawed('this is a row of totals, not a player. Remove it.');
  if (!rollCells.some(Boolean)) {
    return /[,;|\t].*[,;|\t]|(?: \S{1,3}){9}/.test(written)
      ? flawed(`${excerpt(written)} is one cell. Use the same separator as on the other lines.`)
      : flawed('there is a name but no rolls. Add the rolls, or remove the line.', name);
  }

  if (cells.findLastIndex(Boolean) >= (columns.mostCells ?? Infinity)) {
    return flawed('there are more cells than headings, so the rolls cannot be told from the rest.', name);
  }

  return { name, ...readCard(name, rollCells, total, style) };
}

/** With spaces alone between cells, a name runs up to the first word that is, or was meant as, a roll. */
function withNameJoined(cells: string[], first: number): string[] {
  const isRoll = (cell: string): boolean => readsAsRolls(cell) || /^[\dO]+$|^\W*\d/.test(cell);
  const firstRoll = cells.findIndex((cell, column) => column > first && isRoll(cell));
  const words = cells.slice(first, firstRoll < 0 ? undefined : firstRoll);
  return cells.toSpliced(first, words.length, words.join(' ').replace(/[,;]$/, ''));
}

/** In `Ann: 1,4,4,…` the first roll shares the name's cell. */
function withNameParted(cells: string[], column: number): string[] {
  const cell = cells[column] ?? '';
  const found = /[:;|\t] *(\d\d?|[XF-]|[\d-][\d/-])$/i.exec(cell);
  return found ? cells.toSpliced(column, 1, cell.slice(0, found.index).trim(), found[1] ?? '') : cells;
}

/** X and F may be initials, and a number a member's, unless the game needs them as its first roll. */
function lacksName(name: string, rollCells: string[], { isNameHeaded }: Columns, style: Style): boolean {
  if (name === '' || isDated(name)) return true;
  if (!readsAsRolls(name)) return false;
  const mayBeName = /^[XF]+$/i.test(name) || (isNameHeaded && isNumber(name));
  return !mayBeName || !readRolls([name, ...rollCells], style).flaw;
}

export function partsOf(
  cells: string[],
  columns: Columns,
  style: Style,
): { rollCells: string[]; total?: string } {
  if (columns.total === undefined && columns.aside.size === 0)
    return { rollCells: cells.slice(columns.name + 1) };
  const rollsBeside = (total?: number): string[] =>
    cells.filter((_, column) => column > columns.name && column !== total && !columns.aside.has(column));

  let column = columns.total;
  const last = cells.findLastIndex(Boolean);
  if (column !== undefined && columns.totalIsLast && last !== column && last > columns.name) {
    // Lines are as long as their rolls, so the total is their last cell, unless it was left out.
    const lastCell = plainly(cells[last] ?? '');
    const couldBeRolls = cells[column] === '' || !(Number(lastCell) > PINS);
    const { flaw } = readRolls(rollsBeside(), style);
    const isLeftOut = !isNumber(lastCell) || (couldBeRolls && (!flaw || flaw.kind === 'unfinished'));
    column = isLeftOut ? undefined : last;
  }
  return { rollCells: rollsBeside(column), total: column === undefined ? undefined : cells[column] };
}
