import { hash } from 'node:crypto';
import { keyOfDay, keysOfPlay } from '@scorebook/contests';
import {
  everyoneIn,
  type Frame,
  frameAggregate,
  framesThatCount,
  type Match,
  matchAggregate,
  type Pair,
  type Side,
  statusOfMatch,
} from './domain';

/** A match's frames are found through it. */
export const keysOfFrame = (frame: Frame): string[] =>
  frame.matchId ? [] : keysOfPlay(frameAggregate.noun, frame.playedOn, everyoneIn(frame));

/** Two players, and who won each frame, on any day. That is all that a match knows of its frames' scores. */
export function keyOfOutcome([first, second]: Pair<string>, winners: readonly (Side | null)[]): string {
  const [lower, side] = first < second ? [`${first} ${second}`, 0] : [`${second} ${first}`, 1];
  return `won ${hash('sha1', `${lower} ${winners.map((winner) => Number(winner === side)).join('')}`, 'base64url')}`;
}

/** Each day and player that it ever had, since a sheet may still have an old one. */
export function keysOfMatch(match: Match): string[] {
  if (match.retracted) return [keyOfDay(matchAggregate.noun, match.playedOn)];
  const winners =
    statusOfMatch(match) === 'finished' ? framesThatCount(match).map(({ winner }) => winner) : [];
  const keys = winners.length > 0 ? [keyOfOutcome(match.playerIds, winners)] : [];
  for (const lineUp of [match, ...match.amendedFrom])
    keys.push(...keysOfPlay(matchAggregate.noun, lineUp.playedOn, everyoneIn(lineUp)));
  return keys;
}
