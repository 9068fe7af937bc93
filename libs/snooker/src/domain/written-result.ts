import { LIMITS, Refusal, type Words, forPrograms, say } from '@scorebook/refusal';
import { bySide, leaderOf, type Pair, type Side, SIDES } from './sides';

/** A frame that was only written down: its final scores and the breaks that someone thought worth noting. */
export interface WrittenFrame {
  scores: Pair<number>;
  breaks: Pair<number[]>;
}

export const NO_HANDICAPS: Pair<number> = [0, 0];

/** Shared by most frames, since a sheet may hold half a million. */
export const NO_BREAKS: Pair<number[]> = [[], []];

export const HIGHEST_POSSIBLE_BREAK = 155;
const MOST_LIKELY_POINTS = 199;
export const LOWEST_LIKELY_WINNING_SCORE = 20;
const LONGEST_QUOTE = 40;
const EXAMPLE = '"72(50)-31; 0-121(64,57)"';

const DASHES = /[\u2010-\u2015\u2212]/g;
/** Runs of spaces are collapsed first, so no part of this can match in two ways. */
const SCORE = String.raw`(-?\d{1,3})(?: ?\( ?(\d{1,3}(?:(?: ?, ?| )\d{1,3}){0,99}) ?\))?`;
const FRAME = new RegExp(`^${SCORE} ?- ?${SCORE}$`);

/** Reads and checks the usual notation, such as `104(104)-0; 21-101(88)`. The scores include the handicaps. */
export function parseFrames(text: string, handicaps?: Pair<number>): WrittenFrame[] {
  const frames = readFrames(text);
  const [lone] = frames;
  if (lone && looksLikeCount(frames)) {
    const advice = forPrograms(
      `Give it as framesWon, or the points of each frame as in ${EXAMPLE}.`,
      `If so, give it as the frames won; otherwise write each frame's points, as in ${EXAMPLE}.`,
    );
    throw invalid(say`${labelOf(0, notationOf(lone))}: this is probably a count of frames. ${advice}`);
  }
  return checkFrames(frames, handicaps);
}

export const looksLikeCount = (frames: readonly WrittenFrame[]): boolean =>
  frames.length === 1 && frames.every(({ scores }) => Math.max(...scores) < LOWEST_LIKELY_WINNING_SCORE);

/** Reads the notation, without asking whether the frames can have been played. */
export function readFrames(text: string): WrittenFrame[] {
  const entries = splitFrames(plainFormOf(text));
  if (entries.length === 0) throw invalid(`No frame is given. Write each frame's score, as in ${EXAMPLE}.`);
  refuseTooMany(entries.length);
  return entries.map((entry, index) => {
    const frame = readFrame(entry);
    if (frame) return frame;
    const advice = `Write points with any breaks in brackets, as in ${EXAMPLE}.`;
    throw invalid(`${labelOf(index, entry)}: this is not a score. ${advice}`);
  });
}

export function checkFrames(frames: WrittenFrame[], handicaps = NO_HANDICAPS): WrittenFrame[] {
  for (const [index, frame] of frames.entries()) {
    const fault = faultIn(frame, handicaps);
    if (fault) throw invalid(`${labelOf(index, notationOf(frame))}: ${fault}`);
  }
  return frames;
}

export function areSound(frames: readonly WrittenFrame[], handicaps: Pair<number>): boolean {
  return frames.every((frame) => !faultIn(frame, handicaps));
}

export function checkCount([first, second]: Pair<number>): void {
  if (first + second === 0) throw invalid('0-0 is no result. Record the match once a frame has been played.');
  refuseTooMany(first + second);
}

/** What makes the first doubtful frame so. Such a result is still taken, since it could be true. */
export function doubtAbout(frames: readonly WrittenFrame[], handicaps = NO_HANDICAPS): string | null {
  for (const [index, frame] of frames.entries()) {
    const doubt = doubtIn(frame, handicaps);
    if (doubt) return `${labelOf(index, notationOf(frame))} is unlikely: ${doubt}`;
  }
  return null;
}

export function framesWonIn(frames: readonly WrittenFrame[]): Pair<number> {
  return bySide((side) => frames.filter(({ scores }) => leaderOf(scores) === side).length);
}

export function notationOf({ scores, breaks }: WrittenFrame): string {
  return SIDES.map(
    (side) => `${scores[side]}${breaks[side].length > 0 ? `(${breaks[side].join()})` : ''}`,
  ).join('-');
}

// Breaks whose frame is not known

export function faultInBreak(points: number): string | null {
  return points < 1 || points > HIGHEST_POSSIBLE_BREAK
    ? `a break of ${points} is not possible; a break is from 1 to ${HIGHEST_POSSIBLE_BREAK}.`
    : null;
}

export function bracketsOf(frames: readonly WrittenFrame[], side: Side): number[] {
  return frames.flatMap(({ breaks }) => breaks[side]);
}

/** Each of `known` accounts for one break of its size. */
export function breaksBeyond(breaks: readonly number[], known: readonly number[]): number[] {
  const spare = new Map<number, number>();
  for (const points of known) spare.set(points, (spare.get(points) ?? 0) + 1);
  return breaks.filter((points) => {
    const left = spare.get(points) ?? 0;
    spare.set(points, left - 1);
    return left <= 0;
  });
}

/**
 * Whether a side's scores have room for these breaks, beside those in brackets. The breaks of each size and above
 * must fit, in number and in sum, into the frames that could hold one. No true result fails that.
 */
export function breaksFit(
  frames: readonly WrittenFrame[],
  side: Side,
  breaks: readonly number[],
  handicaps = NO_HANDICAPS,
): boolean {
  const unplaced = breaksBeyond(breaks, bracketsOf(frames, side));
  const rooms = frames.map((frame) => frame.scores[side] - handicaps[side] - sumOf(frame.breaks[side]));
  return [...new Set(unplaced)].every((size) => {
    const large = unplaced.filter((points) => points >= size);
    const roomy = rooms.filter((room) => room >= size);
    return (
      large.length <= sumOf(roomy.map((room) => Math.floor(room / size))) && sumOf(large) <= sumOf(roomy)
    );
  });
}

// The notation

/** A line break between two scores, as in a workbook's cell, does the work of a comma. */
function plainFormOf(text: string): string {
  return text
    .replace(DASHES, '-')
    .replace(/\s+/g, (gap) => (/[\r\n]/.test(gap) ? '\n' : ' '))
    .replace(/(?<=[\d)])\n(?=\d)/g, ',')
    .replaceAll('\n', ' ');
}

function splitFrames(text: string): string[] {
  const entries: string[] = [];
  let start = 0;
  let inBrackets = false;
  for (const { 0: mark, index } of text.matchAll(/[(),;]/g)) {
    if (mark === ';' || (mark === ',' && !inBrackets)) {
      entries.push(text.slice(start, index));
      start = index + 1;
    }
    if (mark !== ',') inBrackets = mark === '(';
  }
  return [...entries, text.slice(start)].map((entry) => entry.trim()).filter(Boolean);
}

function readFrame(entry: string): WrittenFrame | null {
  const match = FRAME.exec(entry);
  if (!match) return null;
  const [, firstScore, firstBreaks, secondScore, secondBreaks] = match;
  // Adding 0 turns a written "-0" into 0.
  const scoreIn = (digits?: string) => Number(digits) + 0;
  const breaksIn = (list?: string) => list?.split(/[ ,]+/).map(Number) ?? [];
  return {
    scores: [scoreIn(firstScore), scoreIn(secondScore)],
    breaks: (firstBreaks ?? secondBreaks) ? [breaksIn(firstBreaks), breaksIn(secondBreaks)] : NO_BREAKS,
  };
}

// What cannot be true, and what hardly can

function faultIn({ scores, breaks }: WrittenFrame, handicaps: Pair<number>): string | null {
  if (scores[0] === scores[1]) return 'a frame cannot end level. Give the score after the re-spotted black.';
  for (const side of SIDES) {
    const fault = faultInScore(scores[side], breaks[side], handicaps[side]);
    if (fault) return fault;
  }
  return null;
}

function faultInScore(score: number, breaks: number[], handicap: number): string | null {
  const impossible = breaks.map(faultInBreak).find(Boolean);
  if (impossible) return impossible;
  if (score < handicap) {
    return `a score of ${score} is below the ${handicap} that the player started on. Scores include handicaps.`;
  }
  const inBreaks = sumOf(breaks);
  if (inBreaks <= score - handicap) return null;
  const lessHandicap = handicap === 0 ? '' : ` less the handicap of ${handicap}`;
  return `${inBreaks} in breaks is more than the score of ${score}${lessHandicap}.`;
}

function doubtIn({ scores, breaks }: WrittenFrame, handicaps: Pair<number>): string | null {
  const made = bySide((side) => scores[side] - handicaps[side]);
  const inBreaks = sumOf(breaks[0]) + sumOf(breaks[1]);
  if (inBreaks > HIGHEST_POSSIBLE_BREAK) return `its breaks come to ${inBreaks}, more than a table holds.`;
  if (sumOf(made) > MOST_LIKELY_POINTS) return `${sumOf(made)} points are seldom scored in one frame.`;
  const isLow = Math.max(...scores, ...made) < LOWEST_LIKELY_WINNING_SCORE;
  return isLow ? 'it looks more like a count of frames than their points.' : null;
}

function refuseTooMany(frames: number): void {
  if (frames > LIMITS.framesInMatch)
    throw Refusal.tooLarge(`A match has at most ${LIMITS.framesInMatch} frames; this one has ${frames}.`);
}

function labelOf(index: number, entry: string): string {
  return `Frame ${index + 1} ("${entry.length > LONGEST_QUOTE ? `${entry.slice(0, LONGEST_QUOTE)}…` : entry}")`;
}

export function invalid(detail: Words): Refusal {
  return Refusal.impossible('invalid-result', detail);
}

export function sumOf(numbers: readonly number[]): number {
  return numbers.reduce((sum, each) => sum + each, 0);
}
