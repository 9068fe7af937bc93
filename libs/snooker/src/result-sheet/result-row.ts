import { foldName, objectionToName, tidyName } from '@scorebook/players';
import { Refusal } from '@scorebook/refusal';
import { excerpt } from '@scorebook/tables';
import { parseFrames, type WrittenFrame } from '../domain/written-result';
import { type Columns, FRAME_SCORE } from './header';
import { readingsOf } from './written-date';

/** A space or a slash after one frame's score and before the next. */
const BETWEEN_FRAMES = /(?<=[-–] ?\d{1,3}(?: ?\([\d, ]{1,40}\))?)(?: ?\/ ?| )(?=\d)/;
const MONTH_AND_NUMBER = /^(?:[a-z]{3}[-. ]\d+|\d+[-. ]+[a-z]{3})$/i;

/** Something wrong with a row, as the end of a sentence that names its line. */
export interface Flaw {
  cause: string;
}

/** Frames are also written one to a line of a workbook's cell, or with only a space or a slash between. */
function withSemicolons(text: string): string {
  const lines = text
    .split('\n')
    .map((line) => line.trim().replace(/[,;]$/, ''))
    .filter(Boolean);
  return lines
    .flatMap((line) => {
      const parts = line.split(BETWEEN_FRAMES);
      // In `2-1 55-40 20-61 66-48` the first is a count of frames.
      return parts.every((part) => FRAME_SCORE.test(part)) ? parts : line;
    })
    .join(';');
}

export function framesIn(text: string): WrittenFrame[] | Flaw {
  try {
    return parseFrames(withSemicolons(text));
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
