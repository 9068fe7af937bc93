import { foldName, objectionToName, tidyName } from '@scorebook/players';
import { Refusal } from '@scorebook/refusal';
import { excerpt } from '@scorebook/tables';
import { parseFrames, type WrittenFrame } from '../domain/written-result';
import { type Columns, FRAME_SCORE } from './header';
import { readingsOf } from './written-date';

const NOT_PLAYED = /^(?:[-–—?]*|vs?\.?|tb[acd]|n\/a|bye|p-p|postponed|cancell?ed|not played)$/i;
const MONTH_AND_NUMBER = /^(?:[a-z]{3}[-. ]\d+|\d+[-. ]+[a-z]{3})$/i;

/** Something wrong with a row, as the end of a sentence that names its line. */
export interface Flaw {
  cause: string;
}

/** The row's frames as one text, which is empty for a fixture. */
export function framesTextIn(cells: string[], columns: Columns, separator = ';'): string | Flaw {
  const written = columns.frames.map((column) => cells[column] ?? '');
  const beyond = cells.slice(columns.count, cells.findLastIndex(Boolean) + 1).filter(Boolean);
  const lastColumn = columns.frames.at(-1) ?? 0;

  // Unquoted frames fall apart at the file's own separator. Dropping the rest would change the result.
  if (lastColumn === columns.count - 1) {
    const glue = separator === ',' || separator === ' ' ? separator : ';';
    if (beyond.some((cell) => /^-?\d/.test(cell))) written.push([written.pop(), ...beyond].join(glue));
    else if (separator === ' ' && beyond.length > 0)
      return { cause: 'there are more cells than headings. Put quotes round a name with spaces.' };
  } else if (beyond.length > 0 && separator !== '\t') {
    return {
      cause:
        'there are more cells than headings. Put quotes round frames or names that contain the separator.',
    };
  }

  const text = written.filter((cell) => !NOT_PLAYED.test(cell)).join(';');
  if (text === '' && holdsScoreElsewhere(cells, columns)) {
    return {
      cause: 'there is a score, but not in the frames column. Is a cell missing, or another separator used?',
    };
  }
  return text;
}

function holdsScoreElsewhere(cells: string[], { home, away }: Columns): boolean {
  const players = [cells[home] ?? '', cells[away] ?? ''];
  const suspects = players.some(Boolean) ? players : cells.filter((cell) => /[,;|\t].*[,;|\t]/.test(cell));
  return suspects.some((cell) => FRAME_SCORE.test(cell));
}

export function framesIn(text: string): WrittenFrame[] | Flaw {
  try {
    // Within a workbook's cell, frames are often one to a line.
    return parseFrames(
      text.includes('\n')
        ? text
            .split('\n')
            .map((part) => part.trim().replace(/[,;]$/, ''))
            .filter(Boolean)
            .join(';')
        : text,
    );
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const isDate =
      MONTH_AND_NUMBER.test(text) || (/^\d{5}$|^\d+([-/.])\d+\1\d+$/.test(text) && readingsOf(text));
    return {
      cause: isDate
        ? `the frames are ${excerpt(text)}: Excel has made a date of a score. Format the column as Text and type it again.`
        : error.message,
    };
  }
}

export function playersIn(cells: string[], columns: Columns): [string, string] | Flaw {
  const [home, away] = [tidyName(cells[columns.home] ?? ''), tidyName(cells[columns.away] ?? '')];
  for (const [index, name] of [home, away].entries()) {
    if (name === '') return { cause: `player ${index + 1} is missing.` };
    const objection = /^#[A-Z/0]+[!?]?$/.test(name) ? "is one of Excel's errors" : objectionToName(name);
    if (objection) return { cause: `the name ${excerpt(name)} ${objection}.` };
  }
  return foldName(home) === foldName(away) ? { cause: `${home} is on both sides.` } : [home, away];
}
