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
import { writtenBreaksIn } from './written-breaks';
import type { WrittenRow } from './written-row';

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
    const unsure = this.areWinners || this.followScores ? [] : frames.filter(mayBeFirsts);
    if (unsure.length === 0) return undefined;
    const otherWay = unsure.map((frame) => notationOf({ ...frame, breaks: [frame.breaks[1], []] }));
    return (
      `in ${unsure.map(notationOf).join('; ')} a break reads as ${players[1]}'s, but may be ${players[0]}'s. ` +
      `To settle it, write ${otherWay.join('; ')} if it is ${players[0]}'s, or else put it in a column headed Away break.`
    );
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
  const written = writtenBreaksIn(row, players, disagree);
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
