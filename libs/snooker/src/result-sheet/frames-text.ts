import { excerpt } from '@scorebook/tables';
import { type Columns, FRAME_SCORE } from './header';
import type { Flaw } from './result-row';
import { readingsOf } from './written-date';

const NOT_PLAYED = /^(?:[-–—?]*|vs?\.?|tb[acd]|n\/a|bye|p-p|postponed|cancell?ed|not played)$/i;
/** Columns whose own values look like a frame's score. */
const NOT_FRAMES = /season|handicap|hcp|time|total|aggregate|points|phone/i;

/** The row's frames as one text, which is empty for a fixture. A workbook has no separator. */
export function framesTextIn(cells: string[], columns: Columns, separator?: string): string | Flaw {
  const written = columns.frames
    .filter((column) => column < cells.length)
    .map((column) => cells[column] ?? '');
  const unheaded = cells.slice(Math.max(...columns.frames) + 1, columns.afterFrames).filter(Boolean);
  const overflows = cells.findLastIndex(Boolean) >= columns.headings.length;

  // Unquoted frames fall apart at the file's own separator. Dropping the rest would change the result.
  const spills = unheaded.some((cell) => /^-?\d/.test(cell));
  if (spills)
    written.push([written.pop(), ...unheaded].join(separator === ',' || separator === ' ' ? separator : ';'));

  const isOnlyFrames = spills && columns.afterFrames === undefined && /^-?\d/.test(written[0] ?? '');
  if (overflows && separator === ' ' && !isOnlyFrames) {
    return { cause: 'there are more cells than headings. Put quotes round a name with spaces.' };
  }
  if (overflows && separator && separator !== '\t' && columns.afterFrames !== undefined) {
    return {
      cause:
        'there are more cells than headings. Put quotes round frames or names that contain the separator.',
    };
  }

  const text = written.filter((cell) => !NOT_PLAYED.test(cell)).join(';');
  const stray = strayFrameIn(cells, columns, text, !spills && columns.frames.length === 1);
  if (stray !== undefined) {
    return {
      cause:
        `${excerpt(cells[stray] ?? '')} under ${excerpt(columns.headings[stray] ?? '')} looks like a frame. ` +
        'If it is one, put it with the other frames, in quotes; if not, move that column away from them.',
    };
  }
  if (text === '' && holdsScoreElsewhere(cells, columns)) {
    return {
      cause: 'there is a score, but not in the frames column. Is a cell missing, or another separator used?',
    };
  }
  return text;
}

function beginsWithFrame(cell: string): boolean {
  const tight = cell.slice(0, 40).replaceAll(' ', '');
  return (
    /^\d{1,3}\(\d/.test(tight) || (/^\d{1,3}[-–]\d{1,3}(?:$|[(;,])/.test(tight) && FRAME_SCORE.test(tight))
  );
}

/** In `55-40,20-61` under `Frames,Notes`, the second frame has become a note. */
function strayFrameIn(
  cells: string[],
  columns: Columns,
  text: string,
  inOneCell: boolean,
): number | undefined {
  const { afterFrames: column, headings } = columns;
  const isKeptTogether = inOneCell && /[;,\n]/.test(text.replace(/\([\d, ]*\)/g, ''));
  if (column === undefined || text === '' || isKeptTogether) return undefined;
  return beginsWithFrame(cells[column] ?? '') && !NOT_FRAMES.test(headings[column] ?? '')
    ? column
    : undefined;
}

function holdsScoreElsewhere(cells: string[], { home, away, headings }: Columns): boolean {
  const players = [cells[home] ?? '', cells[away] ?? ''];
  return (
    cells.some((cell, column) => beginsWithFrame(cell) && !NOT_FRAMES.test(headings[column] ?? '')) ||
    players.some((cell) => FRAME_SCORE.test(cell)) ||
    (!players.some(Boolean) && cells.some(isWholeRow))
  );
}

/** A result with some other separator, as against a heading such as `Week 2, season 24-25`. */
function isWholeRow(cell: string): boolean {
  const words = cell.split(/[\s,;|]+/, 200);
  return words.some(beginsWithFrame) && (/[,;|\t].*[,;|\t]/.test(cell) || words.some(readingsOf));
}
