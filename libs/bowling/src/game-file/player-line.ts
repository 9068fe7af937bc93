import { objectionToName, tidyName } from '@scorebook/players';
import { excerpt, type Row } from '@scorebook/tables';
import { PINS, scorecardOf, totalOf } from '../domain/scorecard';
import type { Columns } from './header';
import { TOTAL } from './headings';
import { likelyMend } from './mends';
import { isNumber, plainly, readsAsRolls } from './notation';
import { type Reading, readRolls } from './rolls';

export interface PlayerLine extends Reading {
  /** Missing where the line has no name fit to show. */
  name?: string;
}

const flawed = (cause: string, name?: string): PlayerLine => ({ name, rolls: [], flaw: { cause } });

export function readPlayerLine(row: Row, columns: Columns, spaced: boolean): PlayerLine {
  if (row.fault) return flawed(row.fault);
  const cells = spaced ? withNameJoined(row.cells, columns.name) : withNameParted(row.cells, columns.name);
  const written = (cells[columns.name] ?? '').replace(/^“(.*)”$|:$/, '$1');
  const { rollCells, total } = partsOf(cells, columns);

  if (lacksName(written, rollCells))
    return flawed("there are rolls but no name. Begin the line with the player's name.");
  if (written.includes('\n')) return flawed('the name runs over several lines. Is a quote (") out of place?');
  const objection = objectionToName(written);
  if (objection) return flawed(`the name ${excerpt(written)} ${objection}.`);
  const name = tidyName(written);
  if (TOTAL.test(name) && readRolls(rollCells).flaw)
    return flawed('this is a row of totals, not a player. Remove it.');
  if (!rollCells.some(Boolean)) {
    return /[,;|\t].*[,;|\t]|(?: \S{1,3}){9}/.test(written)
      ? flawed(`${excerpt(written)} is one cell. Use the same separator as on the other lines.`)
      : flawed('there is a name but no rolls. Add the rolls, or remove the line.', name);
  }

  if (cells.findLastIndex(Boolean) >= (columns.mostCells ?? Infinity)) {
    return flawed('there are more cells than headings, so the rolls cannot be told from the rest.', name);
  }

  const { rolls, flaw, doubt } = readRolls(rollCells);
  if (flaw) {
    const cause = [flaw.cause, likelyMend(rollCells, name, spaced)].filter(Boolean).join(' ');
    return { name, rolls, flaw: { frame: flaw.frame, cause } };
  }
  if (!total) return { name, rolls, doubt };
  const scored = totalOf(scorecardOf(rolls));
  return scored === Number(plainly(total).replace(/,0+$/, ''))
    ? { name, rolls, doubt }
    : flawed(
        `the total is given as ${isNumber(total) ? Number(total) : excerpt(total)}, but the rolls score ${scored}.`,
        name,
      );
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

/** X and F may be somebody's initial, unless the game needs them as its first roll. */
function lacksName(name: string, rollCells: string[]): boolean {
  if (name === '') return true;
  return readsAsRolls(name) && (!/^[XF]+$/i.test(name) || !readRolls([name, ...rollCells]).flaw);
}

function partsOf(cells: string[], columns: Columns): { rollCells: string[]; total?: string } {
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
    const isLeftOut = !isNumber(lastCell) || (couldBeRolls && !readRolls(rollsBeside()).flaw);
    column = isLeftOut ? undefined : last;
  }
  return { rollCells: rollsBeside(column), total: column === undefined ? undefined : cells[column] };
}
