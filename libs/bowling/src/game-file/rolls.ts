import type { Words } from '@scorebook/refusal';
import { excerpt } from '@scorebook/tables';
import {
  type BallDue,
  ballAfter,
  type Fault,
  faultIn,
  FIRST_BALL,
  FRAMES,
  PINS,
  type Roll,
} from '../domain/scorecard';
import {
  hasMark,
  isNumber,
  plainly,
  type Style,
  tokensIn,
  withoutSlashes,
  withSplitsBracketed,
} from './notation';

export interface Flaw {
  frame?: number;
  kind?: Fault['kind'];
  /** The end of a sentence that begins by naming the line. */
  cause: Words;
}

export interface Reading {
  rolls: Roll[];
  flaw?: Flaw;
  /** Why a whole game may still not be what was meant, as the end of a sentence that names the line. */
  doubt?: string;
}

interface Layout {
  cells: string[];
  /** Each cell is a whole frame, so `72` is two rolls. */
  byFrame: boolean;
  /** A cell may hold more than one number. */
  fewCells: boolean;
}

/** Shared, since a sheet may hold a million. */
const USUAL_ROLLS: readonly Roll[] = Array.from({ length: PINS + 1 }, (_, pins) => Object.freeze({ pins }));
const LONGEST_FRAME = '10 / 10 / 10'.length;
const TEN_AS_FRAME =
  'a cell is a frame here, so 10 reads as 1 and a miss, but it may be a strike. To settle it, write X for a strike, or 1- for 1 and a miss.';

/** Reads the cells after a name as one whole game. With a flaw, the rolls are those read so far. */
export function readRolls(written: string[], style: Style): Reading {
  const layout = layoutOf(style.spaced ? written : written.map(withSplitsBracketed), style);
  const reading = rollsIn(layout, written);
  // A line that stops early has few cells, even if each is a single roll.
  const mayBeRolls = layout.byFrame && layout.cells.every((cell) => /^(?:.?|10|\(\d\))$/.test(cell));
  const byRoll = reading.flaw && mayBeRolls ? rollsIn({ ...layout, byFrame: false }, written) : undefined;
  return byRoll?.flaw?.kind === 'unfinished' &&
    layout.cells.filter(Boolean).length < (style.mayStop ? Infinity : FRAMES)
    ? byRoll
    : reading;
}

function rollsIn({ cells, byFrame, fewCells }: Layout, written: string[]): Reading {
  const rolls: Roll[] = [];
  let due: BallDue | null = FIRST_BALL;
  let afterStrike = false;
  const flawed = (cause: string, frame = due?.frame ?? FRAMES): Reading => ({
    rolls,
    flaw: { frame, cause },
  });

  for (const [index, cell] of cells.entries()) {
    if (cell === '') {
      // A strike leaves one of its two boxes empty: the second, or on some scoresheets the one before the X.
      const besideStrike = afterStrike || (due?.freshRack && cells[index + 1] === 'X');
      if (due && !byFrame && !besideStrike) return flawed('a cell is empty. Write 0 or - for a miss.');
      afterStrike = false;
      continue;
    }
    const isUnclear =
      !fewCells && (cell.includes(' ') || (/^-\d+$/.test(cell) && !cells.some(isMarkedFrame)));
    const tokens = isUnclear ? undefined : tokensIn(cell, byFrame);
    if (!tokens)
      return flawed(
        notARoll(written.find((original) => plainly(withSplitsBracketed(original)) === cell) ?? cell),
      );

    const frame: number | undefined = due?.frame;
    for (const token of tokens) {
      if (due && due.frame !== frame) return flawed(`${excerpt(cell)} is more than one frame.`, frame);
      const misplaced = due && misplacedMark(token, due);
      if (misplaced) return flawed(misplaced);
      const roll = rollOf(token, due);
      rolls.push(roll);
      if (due && roll.pins > due.standing) return { rolls, flaw: faultIn(rolls) };
      afterStrike = roll.pins === PINS && due?.freshRack === true;
      due &&= ballAfter(due, roll.pins);
    }
    if (byFrame && due && due.frame === frame && frame < FRAMES && index < cells.length - 1) {
      return flawed(
        `${excerpt(cell)} is not a whole frame. Write a miss as -, since Excel drops a leading 0.`,
      );
    }
  }
  const tenMayBeStrike = byFrame && cells.includes('10') && !cells.some((cell) => cell.includes('X'));
  return { rolls, flaw: faultIn(rolls), doubt: tenMayBeStrike ? TEN_AS_FRAME : undefined };
}

/** Beside such a cell, `-8` is a frame too, and not what Excel makes of the split `(8)`. */
const isMarkedFrame = (cell: string): boolean => /^\d[-/]$/.test(cell);

const hasComma = (cell: string): boolean => cell.includes(',');

function layoutOf(written: string[], { slashed, framed }: Style): Layout {
  let cells = written.slice(0, written.findLastIndex(Boolean) + 1).map(plainly);
  // Where the decimal sign is a comma, 7.0 is saved as 7,0.
  if (
    cells.length > FRAMES &&
    cells.some(hasComma) &&
    cells.filter(hasComma).every((cell) => /^\d+,0+$/.test(cell))
  ) {
    cells = cells.map((cell) => cell.replace(/,0+/, ''));
  }
  const [only, ...others] = cells.filter(Boolean);
  if (slashed && others.length < FRAMES && (only?.length ?? 0) <= LONGEST_FRAME) {
    const frames = cells.filter(Boolean).map((cell, index) => withoutSlashes(cell, index === FRAMES - 1));
    return { cells: frames, byFrame: true, fewCells: true };
  }
  if (only && others.length === 0) {
    const isUnspaced = hasMark(only) && !only.includes(' ');
    cells = (isUnspaced && tokensIn(only, true)) || only.split(/[\s,]+/);
    if (isUnspaced) return { cells, byFrame: false, fewCells: false };
  }
  const fewCells = cells.filter(Boolean).length <= FRAMES;
  if (fewCells) cells = cells.map((cell) => cell.replace(/, ?/g, ' '));
  return { cells, byFrame: fewCells && (framed === true || cells.some(hasMark)), fewCells };
}

function misplacedMark(token: string, due: BallDue): string | undefined {
  if (token === '/' && due.freshRack) return 'a spare (/) cannot be the first ball at a rack.';
  if (token === 'X' && !due.freshRack)
    return 'a strike (X) cannot be the second ball at a rack; a spare is /.';
  return undefined;
}

function rollOf(token: string, due: BallDue | null): Roll {
  if (token === 'F') return { pins: 0, foul: true };
  const pins = token === 'X' || token === '/' ? (due?.standing ?? PINS) : Number(token) || 0;
  return USUAL_ROLLS[pins] ?? { pins };
}

function notARoll(cell: string): string {
  const problem = `${excerpt(cell)} is not a roll.`;
  if (/^O$/i.test(cell)) return `${problem} It is the letter O; a miss is 0 or -.`;
  if (isNumber(cell)) return `${problem} Put a comma between one roll and the next.`;
  if (/^-\d$/.test(cell)) return `${problem} Excel makes a negative number of a split such as (8).`;
  if (/^(#|\d+[-/]\w+[-/]\d+$|\d+-[a-z]{3}$)/i.test(cell)) {
    return `${problem} Excel may have made a date or a formula of it: format the cells as Text and type it again.`;
  }
  return `${problem} Write the pins, 0 to 10, or one of the marks X / - F.`;
}
