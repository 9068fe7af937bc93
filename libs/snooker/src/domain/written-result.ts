import { LIMITS, Refusal } from '@scorebook/refusal';
import { type Pair, SIDES } from './sides';

/** A frame that was only written down: its final scores and the breaks that someone thought worth noting. */
export interface WrittenFrame {
  scores: Pair<number>;
  breaks: Pair<number[]>;
}

const HIGHEST_POSSIBLE_BREAK = 155;
const LOWEST_LIKELY_WINNING_SCORE = 20;
const LONGEST_QUOTE = 40;
const EXAMPLE = '"72(50)-31; 0-121(64,57)"';

const DASHES = /[\u2010-\u2015\u2212]/g;
/** Runs of spaces are collapsed first, so no part of this can match in two ways. */
const SCORE = String.raw`(-?\d{1,3})(?: ?\( ?(\d{1,3}(?:(?: ?, ?| )\d{1,3}){0,99}) ?\))?`;
const FRAME = new RegExp(`^${SCORE} ?- ?${SCORE}$`);

/** Reads the usual notation, such as `104(104)-0; 21-101(88)`. The scores include the handicaps. */
export function parseFrames(text: string, handicaps: Pair<number> = [0, 0]): WrittenFrame[] {
  const entries = splitFrames(plainFormOf(text));
  if (entries.length === 0) {
    throw Refusal.impossible(
      'invalid-result',
      `No frame is given. Write each frame's score, as in ${EXAMPLE}.`,
    );
  }
  if (entries.length > LIMITS.framesInMatch) {
    throw Refusal.tooLarge(
      `A match has at most ${LIMITS.framesInMatch} frames; this one has ${entries.length}.`,
    );
  }
  return entries.map((entry, index) => {
    const refusal = (fault: string) =>
      Refusal.impossible('invalid-result', `Frame ${index + 1} (${quote(entry)}): ${fault}`);
    const frame = readFrame(entry);
    if (!frame)
      throw refusal(`this is not a score. Write points with any breaks in brackets, as in ${EXAMPLE}.`);
    const fault = (entries.length === 1 ? faultAsLoneScore(frame) : null) ?? faultIn(frame, handicaps);
    if (fault) throw refusal(fault);
    return frame;
  });
}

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
    breaks: [breaksIn(firstBreaks), breaksIn(secondBreaks)],
  };
}

function faultAsLoneScore({ scores }: WrittenFrame): string | null {
  return Math.max(...scores) < LOWEST_LIKELY_WINNING_SCORE
    ? `this is probably a count of frames. Give the points of each frame instead, as in ${EXAMPLE}.`
    : null;
}

function faultIn({ scores, breaks }: WrittenFrame, handicaps: Pair<number>): string | null {
  if (scores[0] === scores[1]) return 'a frame cannot end level. Give the score after the re-spotted black.';
  for (const side of SIDES) {
    const fault = faultInScore(scores[side], breaks[side], handicaps[side]);
    if (fault) return fault;
  }
  return null;
}

function faultInScore(score: number, breaks: number[], handicap: number): string | null {
  const impossible = breaks.find((points) => points < 1 || points > HIGHEST_POSSIBLE_BREAK);
  if (impossible !== undefined) {
    return `a break of ${impossible} is not possible; a break is from 1 to ${HIGHEST_POSSIBLE_BREAK}.`;
  }
  if (score < handicap) {
    return `a score of ${score} is below the ${handicap} that the player started on. Scores include handicaps.`;
  }
  const inBreaks = breaks.reduce((sum, points) => sum + points, 0);
  if (inBreaks <= score - handicap) return null;
  const lessHandicap = handicap === 0 ? '' : ` less the handicap of ${handicap}`;
  return `${inBreaks} in breaks is more than the score of ${score}${lessHandicap}.`;
}

function quote(entry: string): string {
  return entry.length > LONGEST_QUOTE ? `"${entry.slice(0, LONGEST_QUOTE)}…"` : `"${entry}"`;
}
