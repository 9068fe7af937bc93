import type { Contest, ContestKind } from '@scorebook/contests';
import {
  everyoneIn,
  type Frame,
  frameAggregate,
  type Match,
  matchAggregate,
  type Status,
  statusOf,
  statusOfMatch,
} from './domain';

export const FRAME: ContestKind<Frame> = {
  sport: 'snooker',
  aggregate: frameAggregate,
  contestOf: (frame) => contestOf(frame, statusOf(frame)),
};

export const MATCH: ContestKind<Match> = {
  sport: 'snooker',
  aggregate: matchAggregate,
  contestOf: (match) => contestOf(match, statusOfMatch(match)),
};

function contestOf(play: Frame | Match, status: Status): Contest {
  return { status, playerIds: everyoneIn(play), playedOn: play.playedOn, position: play.position };
}
