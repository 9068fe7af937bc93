import type { ContestKind } from '@scorebook/contests';
import { type Frame, frameAggregate, statusOf } from './domain';
import { type Match, matchAggregate, statusOfMatch } from './domain/match';

export const FRAME: ContestKind<Frame> = {
  sport: 'snooker',
  aggregate: frameAggregate,
  contestOf: (frame) => ({
    status: statusOf(frame),
    playerIds: frame.playerIds,
    playedOn: frame.playedOn,
    position: frame.position,
  }),
};

export const MATCH: ContestKind<Match> = {
  sport: 'snooker',
  aggregate: matchAggregate,
  contestOf: (match) => ({
    status: statusOfMatch(match),
    playerIds: match.playerIds,
    playedOn: match.playedOn,
    position: match.position,
  }),
};
