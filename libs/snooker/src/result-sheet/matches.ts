import { foldName } from '@scorebook/players';
import { type Place, say } from '@scorebook/refusal';
import { type BodyRow, excerpt, keyOf, type OpenSheet } from '@scorebook/tables';
import { leaderOf, opponentOf, type Pair, type Side } from '../domain/sides';
import {
  checkCount,
  checkFrames,
  doubtAbout,
  framesWonIn,
  type WrittenFrame,
} from '../domain/written-result';
import { type ColumnBreak, columnBreaksIn, type TrailingBreaks } from './breaks';
import type { Score } from './pairs';
import { sideNamed } from './side-named';
import { HOW_TO_AGREE, playersIn } from './written-row';

const DRAW = /^(?:draw|drawn|tie|tied|none|n\/a)$/i;

/** One match. It begins on its line. */
export interface ResultRow extends Place {
  /** Only where its frames have a row each: the last of those. */
  lastLine?: number;
  playedOn: string;
  players: Pair<string>;
  /** Empty for a count. */
  frames: WrittenFrame[];
  /** Only for a count. */
  framesWon?: Pair<number>;
  /** Those from break columns. They fit the frames, and are not in their brackets too. */
  breaks: ColumnBreak[];
}

/** A match, or one frame of a match, with the row that it was read from. */
export interface Part extends Place {
  row: BodyRow;
  score: Score;
  result: ResultRow;
}

export function partOf(row: BodyRow, score: Score, trailing: TrailingBreaks, sheet: OpenSheet): Part {
  const [playedOn, players] = [sheet.dateOf(row), playersIn(row)];
  sheet.doubtNames(row, players);
  const { framesWon } = score;
  const frames = checkFrames(trailing.placed(score.frames));
  if (framesWon) checkCount(framesWon);
  const doubt = trailing.doubtAbout(frames, players);
  if (doubt) sheet.warn(row, 'break-owner-unsure', doubt);
  const unlikely = doubtAbout(frames);
  if (unlikely)
    sheet.warn(
      row,
      'unlikely-score',
      `${unlikely} Check it against the card, and correct it if it was mistyped.`,
    );

  const disagree = disagreement(row, score, sheet);
  const count = (framesWon ?? framesWonIn(frames)).join('-');
  for (const pair of score.disagreeing)
    disagree(`the score ${excerpt(pair)} is not the count of frames, ${count}.`);
  const breaks = columnBreaksIn(row, players, frames, disagree);
  const { line, sheet: tab } = row;
  return {
    line,
    sheet: tab,
    row,
    score,
    result: { line, sheet: tab, playedOn, players, frames, framesWon, breaks },
  };
}

/** Frames on rows that follow each other, with one date and the same players, are one match. */
export function groupedByMatch(parts: readonly Part[]): (Place & { parts: Part[] })[] {
  const matches: (Place & { parts: Part[]; key?: string })[] = [];
  for (const part of parts) {
    const { playedOn, players } = part.result;
    const key = part.score.isPart
      ? JSON.stringify([part.sheet, playedOn, players.map(foldName).sort()])
      : undefined;
    const last = matches.at(-1);
    if (key && last?.key === key) last.parts.push(part);
    else matches.push({ line: part.line, sheet: part.sheet, parts: [part], key });
  }
  return matches;
}

export function matchOf([first, ...later]: Part[], sheet: OpenSheet): ResultRow | undefined {
  if (!first) return undefined;
  const { players } = first.result;
  const results = later.map(({ result }) => inOrderOf(players, result));
  const match = results.length > 0 ? { ...first.result } : first.result;
  if (results.length > 0) {
    match.frames = [match, ...results].flatMap(({ frames }) => frames);
    match.breaks = [match, ...results].flatMap(({ breaks }) => breaks);
    match.lastLine = later.at(-1)?.line;
    checkCount(framesWonIn(match.frames));
  }
  for (const part of [first, ...later]) checkWinner(part, inOrderOf(part.result.players, match), sheet);
  return match;
}

/** Beside scores in the frames column, which the first release read alone, a check that fails is a doubt. */
export function disagreement(
  row: BodyRow,
  { inFramesColumn, framesWon }: Score,
  sheet: OpenSheet,
): (cause: string) => void {
  return (cause) => {
    if (!inFramesColumn || framesWon) sheet.refuse(row, cause);
    else sheet.warn(row, 'columns-disagree', say`${cause} Only the frame scores count here. ${HOW_TO_AGREE}`);
  };
}

const winnerOf = ({ frames, framesWon }: ResultRow): Side | null =>
  leaderOf(framesWon ?? framesWonIn(frames));

/** On a row that is one frame, the winner may be that frame's or the match's. */
function checkWinner({ row, score, result }: Part, match: ResultRow, sheet: OpenSheet): void {
  const { headings } = row.layout;
  const isWinnerFirst = keyOf(headings[row.layout.columnsOf('player1')[0] ?? -1] ?? '').startsWith('winner');
  const winners = [winnerOf(result), winnerOf(match)];
  const cell = row.cell('winner') || (isWinnerFirst && !winners.includes(null) ? result.players[0] : '');
  if (/^[-–—]*$/.test(cell)) return;
  const named = sideNamed(cell, result.players) ?? (DRAW.test(cell) ? null : undefined);
  if (named !== undefined && winners.includes(named)) return;

  const [winner = null] = winners;
  const outcome = winner === null ? 'the scores are level' : `by the scores it is ${result.players[winner]}`;
  disagreement(row, score, sheet)(`the winner is given as ${excerpt(cell)}, but ${outcome}.`);
}

/** The result with its sides in the order of these players. */
function inOrderOf(players: Pair<string>, result: ResultRow): ResultRow {
  if (players === result.players || foldName(players[0]) === foldName(result.players[0])) return result;
  const turned = <Item>([first, second]: Pair<Item>): Pair<Item> => [second, first];
  return {
    ...result,
    players,
    frames: result.frames.map(({ scores, breaks }) => ({ scores: turned(scores), breaks: turned(breaks) })),
    breaks: result.breaks.map(({ seat, points }) => ({ seat: opponentOf(seat), points })),
  };
}
