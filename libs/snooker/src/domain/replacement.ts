// What is left of a recorded result when a written one replaces it: all that the new one does not speak of.

import { allBreaks, hasBrackets, isSameFrame, mendsBreak, type WrittenResult } from './comparison';
import { breaksIn } from './figures';
import { type Frame, statusOf, writtenFormOf } from './frame';
import { framesWon, type LooseBreak, type Match } from './match';
import { pointsOfSide } from './match-decisions';
import { bySide, SIDES, sideOf } from './sides';
import { bracketsOf, breaksBeyond, breaksFit, type WrittenFrame } from './written-result';

/** Strokes give a break for every visit. Without their frame, only those that a sheet might list are worth keeping. */
const LOWEST_BREAK_NOTED = 20;

export interface Replacing {
  /** A frame's correction gives way to the score that it overruled. */
  takesBack?: boolean;
  /** The new result lists all the breaks, as a card does. */
  listsBreaks?: boolean;
}

/** For each frame of the result, the recorded one that it still is, if any. `frames` are those that count. */
export function framesKept(
  match: Match,
  frames: readonly Frame[],
  result: WrittenResult,
  { takesBack, listsBreaks }: Replacing,
): (Frame | undefined)[] {
  const spare = new Set(frames.filter((frame) => statusOf(frame) === 'finished'));
  const speaksOfBrackets = listsBreaks ?? match.broughtBy !== undefined;
  const isStill = (frame: Frame, written: WrittenFrame) => {
    const [known, scores] = [writtenFormOf(frame), written.scores.join()];
    if (known.scores.join() !== scores)
      return !takesBack && frame.earlierResults.some((old) => old.scores.join() === scores);
    return !frame.isWritten || isSameFrame(known, written) || (!speaksOfBrackets && !hasBrackets(written));
  };
  return result.frames.map((written) => {
    const frame = [...spare].find((each) => isStill(each, written));
    if (frame) spare.delete(frame);
    return frame;
  });
}

/** The breaks to keep beside the new frames: the result's own, and the recorded ones that it leaves room for. */
export function breaksKept(
  match: Match,
  frames: readonly Frame[],
  kept: readonly (Frame | undefined)[],
  result: WrittenResult,
  { listsBreaks }: Replacing,
): LooseBreak[] {
  if (match.partnerIds) return (listsBreaks ?? result.breaks.length > 0) ? result.breaks : match.breaks;
  const withBreaks = (frame: Frame): WrittenFrame => ({
    scores: writtenFormOf(frame).scores,
    breaks: bySide((side) =>
      breaksIn(frame)
        .filter(
          ({ seat, points }) => sideOf(seat) === side && (frame.isWritten || points >= LOWEST_BREAK_NOTED),
        )
        .map(({ points }) => points),
    ),
  });
  const after = result.frames.map((written, index) => (kept[index] ? withBreaks(kept[index]) : written));
  const isSilent = result.frames.length === 0 || (!match.broughtBy && !result.frames.some(hasBrackets));
  const lost = isSilent ? frames.filter((frame) => !kept.includes(frame)).map(withBreaks) : [];
  const before = { frames: lost, framesWon: framesWon(match), breaks: match.breaks };
  const isMended = listsBreaks ?? (match.imported && mendsBreak(result, before));

  return SIDES.flatMap((seat) => {
    const stated = breaksBeyond(
      pointsOfSide(result.breaks, seat),
      bracketsOf(
        after.filter((_frame, index) => kept[index]),
        seat,
      ),
    );
    const known = isMended ? [] : breaksBeyond(allBreaks(before, seat), allBreaks(result, seat));
    const loose: number[] = [];
    for (const points of [...stated, ...known])
      if (
        after.length === 0 ||
        breaksFit(after, seat, [...bracketsOf(after, seat), ...loose, points], match.handicaps)
      )
        loose.push(points);
    return loose.map((points) => ({ seat, points }));
  });
}
