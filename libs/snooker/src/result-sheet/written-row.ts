import { foldName, objectionToName, tidyName } from '@scorebook/players';
import { type Place, Refusal, say } from '@scorebook/refusal';
import {
  badLine,
  type BodyRow,
  excerpt,
  HOW_TO_GIVE_ROLES,
  type OpenSheet,
  readingsOf,
} from '@scorebook/tables';
import { bySide, type Pair } from '../domain/sides';
import { readFrames, type WrittenFrame } from '../domain/written-result';
import type { FramesText } from './frames-text';
import { FRAME_SCORE, isNotPlayed } from './headings';
import { isWalkover } from './walkover';

/** A space or a slash after one frame's score and before the next. */
const BETWEEN_FRAMES = /(?<=[-–] ?\d{1,3}(?: ?\([\d, ]{1,40}\))?)(?: ?\/ ?| )(?=\d)/;
const MONTH_AND_NUMBER = /^(?:[a-z]{3}[-. ]\d+|\d+[-. ]+[a-z]{3})$/i;
const PAIR = /^(\d{1,3}) ?[-‐-―−:] ?(\d{1,3})$/;
const CONCEDED = /(?<=[\d)]) ?[(,-]? ?conc(?:eded|\.)\)?/gi;
const PAIR_ROLES = ['count', 'score1', 'score2'];

export const HOW_TO_AGREE = say`To settle it, correct the cell that is wrong, or give its column the role ignore in ${HOW_TO_GIVE_ROLES}.`;

/** What a row says of its result. What a lone pair of numbers means depends on the whole sheet. */
export interface WrittenRow extends Place {
  row: BodyRow;
  /** Empty unless the frames column has more than a lone pair. */
  frames: WrittenFrame[];
  /** The frames column's lone pair. */
  lonePair?: Pair<number>;
  /** The pairs in `count`, and in `score1` and `score2`. One that cannot be read is its text. */
  pairs: { value: Pair<number> | string; inTwoCells: boolean }[];
}

/** Nothing for a walkover, which is skipped. */
export function writtenRowOf(row: BodyRow, framesText: FramesText, sheet: OpenSheet): WrittenRow | undefined {
  const text = framesText.of(row).normalize('NFKC').replace(CONCEDED, '');
  if (isWalkover(row, text)) {
    sheet.skip(row, 'walkover-skipped', 'is a walkover, so it was skipped: no frame was played');
    return undefined;
  }
  const pairs = text === '' && row.layout.has('frames') ? pairsWithoutFrames(row, sheet) : pairsIn(row);
  row.needValuesIn(row.layout.columnsOf('frames').filter(() => text !== '' || pairs.length === 0));
  if (text === '') row.needValuesIn(PAIR_ROLES.flatMap((role) => row.layout.columnsOf(role)));
  if (text === '' && pairs.length === 0) framesText.refuseScoreElsewhere(row);

  const frames = text === '' ? [] : framesIn(text);
  sheet.count(frames.length);
  const [lone, another] = frames;
  if (!lone || another || lone.breaks.some((made) => made.length > 0) || Math.min(...lone.scores) < 0)
    return { line: row.line, sheet: row.sheet, row, frames, pairs };
  return {
    line: row.line,
    sheet: row.sheet,
    row,
    frames: [],
    lonePair: isPlayed(lone.scores) ? lone.scores : undefined,
    pairs,
  };
}

export function playersIn(row: BodyRow): Pair<string> {
  const players = bySide((side) => {
    const name = tidyName(row.label(`player${side + 1}`));
    if (name === '') throw badLine(`player ${side + 1} is missing.`);
    const objection = objectionToName(name);
    if (objection) throw badLine(`the name ${excerpt(name)} ${objection}.`);
    return name;
  });
  if (foldName(players[0]) === foldName(players[1])) throw badLine(`${players[0]} is on both sides.`);
  return players;
}

/** Why a cell is no score, as the end of a sentence that names the line. */
export function notAScore(text: string): string {
  return madeADateOf(text) ?? `${excerpt(text)} is not a score. Write a whole number for each player.`;
}

const isPlayed = ([first, second]: Pair<number>): boolean => first + second > 0;

function pairIn(text: string): Pair<number> | undefined {
  const [, first, second] = PAIR.exec(text) ?? [];
  return first === undefined ? undefined : [Number(first), Number(second)];
}

function pairsIn(row: BodyRow): WrittenRow['pairs'] {
  if (!row.layout.has('count') && !row.layout.has('score1')) return [];
  const plain = (role: string): string => row.cell(role).normalize('NFKC').replace(CONCEDED, '');
  const numbers = bySide((side) => plain(`score${side + 1}`).replace(/[.,]0+$/, ''));
  return [
    { text: plain('count'), inTwoCells: false },
    { text: numbers.every(isNotPlayed) ? '' : numbers.join('-'), inTwoCells: true },
  ]
    .filter(({ text }) => !isNotPlayed(text))
    .map(({ text, inTwoCells }) => ({ value: pairIn(text) ?? text, inTwoCells }))
    .filter(({ value }) => typeof value === 'string' || isPlayed(value));
}

/** A row whose frames say `postponed`, or are empty beside something that is no score, is still a fixture. */
function pairsWithoutFrames(row: BodyRow, sheet: OpenSheet): WrittenRow['pairs'] {
  const pairs = pairsIn(row);
  const isPutOff = /[a-z]{2}/i.test(row.cell('frames'));
  const unread = pairs.find(({ value }) => isPutOff || typeof value === 'string');
  if (!unread) return pairs;
  const text = [unread.value].flat().join('-');
  sheet.warn(
    row,
    'columns-disagree',
    say`${excerpt(text)} is not the score of a match, so the row counts as unplayed. ${HOW_TO_AGREE}`,
  );
  return [];
}

function framesIn(text: string): WrittenFrame[] {
  try {
    return readFrames(withSemicolons(text.replace(PAIR, '$1-$2')));
  } catch (error) {
    const cause = error instanceof Refusal && madeADateOf(text);
    throw cause ? badLine(cause) : error;
  }
}

function madeADateOf(text: string): string | undefined {
  const isDate =
    MONTH_AND_NUMBER.test(text) ||
    /^\d\d:\d\d:00$/.test(text) ||
    (/^\d{5}$|^\d+([-/.])\d+\1\d+$/.test(text) && readingsOf(text));
  return isDate
    ? `the frames are ${excerpt(text)}: Excel has made a date of a score. Format the column as Text and type it again.`
    : undefined;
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
