import { type BodyRow, excerpt } from '@scorebook/tables';
import { leaderOf, type Pair, type Side, SIDES } from '../domain/sides';
import {
  bracketsOf,
  breaksFit,
  faultInBreak,
  notationOf,
  sumOf,
  type WrittenFrame,
} from '../domain/written-result';
import { sideNamed } from './side-named';
import type { WrittenRow } from './written-row';

const NO_BREAK = /^(?:[-–—0]*|none|n\/a|nil)$/i;
/** More than the longest match has that are worth writing down. */
const MOST_BREAKS = 60;

export interface ColumnBreak {
  seat: Side;
  points: number;
}

// Breaks in brackets

/** As in `86-37 (54)`, where the brackets may be the second score's or the whole frame's. */
const hasTrailingBreaks = ({ breaks }: WrittenFrame): boolean =>
  breaks[0].length === 0 && breaks[1].length > 0;
const mayBeFirsts = (frame: WrittenFrame): boolean =>
  hasTrailingBreaks(frame) && leaderOf(frame.scores) === 0 && sumOf(frame.breaks[1]) <= frame.scores[0];

/** Whose the breaks are that one sheet writes after a whole frame. */
export class TrailingBreaks {
  private readonly areWinners: boolean;
  private readonly followScores: boolean;

  constructor(rows: readonly WrittenRow[]) {
    const anyFrame = (test: (frame: WrittenFrame) => boolean): boolean =>
      rows.some(({ frames }) => frames.some(test));
    this.areWinners = anyFrame((frame) => mayBeFirsts(frame) && sumOf(frame.breaks[1]) > frame.scores[1]);
    this.followScores = anyFrame(({ breaks }) => breaks[0].length > 0);
  }

  placed(frames: WrittenFrame[]): WrittenFrame[] {
    if (!this.areWinners) return frames;
    return frames.map((frame) => (mayBeFirsts(frame) ? { ...frame, breaks: [frame.breaks[1], []] } : frame));
  }

  /** As the end of a sentence that names the line. */
  doubtAbout(frames: WrittenFrame[], players: Pair<string>): string | undefined {
    const unsure = !this.areWinners && !this.followScores && frames.find(mayBeFirsts);
    if (!unsure) return undefined;
    const otherWay = notationOf({ ...unsure, breaks: [unsure.breaks[1], []] });
    return `the break in ${notationOf(unsure)} was given to ${players[1]}. If it was ${players[0]}'s, write ${otherWay}.`;
  }
}

// Breaks in columns

/**
 * The breaks in a row's break columns that are not in its brackets already. `disagree` is told of each that cannot
 * be placed, as the end of a sentence that names the line.
 */
export function columnBreaksIn(
  row: BodyRow,
  players: Pair<string>,
  frames: WrittenFrame[],
  disagree: (cause: string) => void,
): ColumnBreak[] {
  const written = writtenBreaks(row, disagree);
  if (written.length === 0) return [];
  const made: Pair<number[]> = [[], []];
  const inBrackets = SIDES.map((side) => bracketsOf(frames, side));
  const breaks: ColumnBreak[] = [];
  // Those with an owner go first, since they take up room that the others might have had.
  for (const { points, owner } of written.sort((one, other) => Number(!one.owner) - Number(!other.owner))) {
    const named = owner ? sideNamed(owner, players) : undefined;
    const sides = named === undefined ? SIDES : [named];
    const bracketed = sides.find((side) => inBrackets[side]?.includes(points));
    const able = sides.filter(
      (side) => frames.length === 0 || breaksFit(frames, side, [...made[side], points]),
    );
    const [seat, rival] = bracketed === undefined ? able : [bracketed];
    const impossible = faultInBreak(points);

    if (impossible) disagree(impossible);
    else if (owner && named === undefined)
      disagree(`the break of ${points} is by ${excerpt(owner)}, who is neither player.`);
    else if (seat === undefined)
      disagree(
        `a break of ${points} does not fit ${named === undefined ? 'either player' : players[named]}'s scores.`,
      );
    else if (rival !== undefined)
      disagree(
        `either player could have made the break of ${points}. Name its owner beside it, or under Break by.`,
      );
    else {
      made[seat].push(points);
      if (bracketed === undefined) breaks.push({ seat, points });
      else inBrackets[seat]?.splice(inBrackets[seat].indexOf(points), 1);
    }
  }
  return breaks;
}

function writtenBreaks(row: BodyRow, disagree: (cause: string) => void): { points: number; owner: string }[] {
  const owners = { break1: 'home', break2: 'away', break: row.cell('breakBy') };
  const written = Object.entries(owners).flatMap(([role, owner]) =>
    row.layout.columnsOf(role).flatMap((column) => {
      const unsaved = row.unsavedIn([column]);
      if (unsaved) disagree(unsaved);
      const cell = (row.cells[column] ?? '').normalize('NFKC').replace(/^(\d+)[.,]0+$/, '$1');
      const found = NO_BREAK.test(cell) ? [] : breaksIn(cell, owner);
      if (!found) disagree(`${excerpt(cell)} under ${row.layout.nameOf(column)} is not a break.`);
      return found ?? [];
    }),
  );
  if (written.length <= MOST_BREAKS) return written;
  disagree(`a row may list at most ${MOST_BREAKS} breaks.`);
  return [];
}

/** `54`, `54, 61`, `Ann 54, 61; Bob 70` or `54 (Ann), 70 (Bob)`. A list of owners goes with as many breaks. */
function breaksIn(cell: string, owner: string): { points: number; owner: string }[] | undefined {
  const pieces = cell.split(/(\d+)/);
  const numbers = pieces.filter((_, index) => index % 2 === 1).map(Number);
  const names = pieces
    .filter((_, index) => index % 2 === 0)
    .map((text) => /\p{L}(?:.*\p{L})?/su.exec(text)?.[0] ?? '');
  if (numbers.length === 0 || /\d[-–.:]\d/.test(cell)) return undefined;
  if (names[0] && names.at(-1)) return undefined;
  const owners = owner.split(/ ?[,;/&] ?/);
  return numbers.map((points, index) => {
    const named = names[0]
      ? names.findLast((name, at) => at <= index && name)
      : names.find((name, at) => at > index && name);
    return { points, owner: named ?? (owners.length === numbers.length ? (owners[index] ?? '') : owner) };
  });
}
