import type { Records } from '@scorebook/event-store';
import {
  type Frame,
  frameAggregate,
  framesThatCount,
  framesWon,
  type Match,
  nameOfSide,
  type Pair,
  scoresOn,
  statusOfMatch,
  tableOf,
  writtenFormOf,
} from '../domain';
import { People } from './people';

// What stands, as a few short facts, of which the audit log shows those that a correction changed.

export async function factsOfFrame(records: Records, frame: Frame): Promise<string[]> {
  if (frame.isVoid) return ['void'];
  const [{ names }, table] = [await People.in(records, frame), tableOf(frame)];
  return [
    scoreBetween(names, scoresOn(table)),
    table.winner === null ? 'in progress' : `won by ${nameOfSide(names, table.winner)}`,
    frame.playedOn,
  ];
}

export async function factsOfMatch(records: Records, match: Match): Promise<string[]> {
  if (statusOfMatch(match) === 'void') return ['void'];
  const { names } = await People.in(records, match);
  const frames = await records.getAll(
    frameAggregate,
    framesThatCount(match).map(({ frameId }) => frameId),
  );
  // A frame that was played may have changed since. A written one cannot.
  const written = frames.flatMap(({ state }) => (state.isWritten ? inBrackets(state) : []));
  return [
    scoreBetween(names, framesWon(match)) + (written.length > 0 ? ` (${written.join('; ')})` : ''),
    ...match.breaks.map(({ seat, points }) => `${names[seat] ?? ''}'s break of ${points}`),
    ...(match.handicaps.some(Boolean) ? [`starts of ${match.handicaps.join(' and ')}`] : []),
    ...(match.format ? [`best of ${match.format.bestOf}`] : []),
    match.playedOn,
  ];
}

const scoreBetween = (names: string[], score: Pair<number>): string =>
  `${nameOfSide(names, 0)} ${score.join('-')} ${nameOfSide(names, 1)}`;

function inBrackets(frame: Frame): string {
  const { scores, breaks } = writtenFormOf(frame);
  return breaks
    .map((made, side) => `${scores[side] ?? 0}${made.length > 0 ? `(${made.join()})` : ''}`)
    .join('-');
}
