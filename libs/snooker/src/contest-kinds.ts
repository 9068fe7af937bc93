import { type Contest, type ContestKind } from '@scorebook/contests';
import {
  breaksIn,
  everyoneIn,
  type Frame,
  frameAggregate,
  type Match,
  matchAggregate,
  type Status,
  statusOf,
  statusOfMatch,
} from './domain';
import { FrameView } from './queries/frame.view';
import { MatchView } from './queries/match.view';
import { showFrame } from './queries/show-frame';
import { showMatch } from './queries/show-match';

const BREAKS = { fifty: { from: 50, to: 99 }, century: { from: 100 }, maximum: { from: 147 } };

export const FRAME: ContestKind<Frame> = {
  sport: 'snooker',
  aggregate: frameAggregate,
  contestOf: (frame) => contestOf(frame, statusOf(frame), Boolean(frame.matchId)),
  relatedTo: ({ matchId }) => (matchId ? [matchId] : []),
  view: FrameView,
  show: showFrame,
  highlights: BREAKS,
  featsIn: (frame) => breaksIn(frame).map(({ playerId, points }) => ({ playerId, value: points })),
};

export const MATCH: ContestKind<Match> = {
  sport: 'snooker',
  aggregate: matchAggregate,
  contestOf: (match) => contestOf(match, statusOfMatch(match)),
  relatedTo: (match) =>
    [match, ...match.replaced].flatMap(({ frames }) => frames.map(({ frameId }) => frameId)),
  view: MatchView,
  show: showMatch,
  highlights: BREAKS,
  featsIn: (match) =>
    match.breaks.map(({ seat, points }) => ({ playerId: everyoneIn(match)[seat] ?? '', value: points })),
};

function contestOf(play: Frame | Match, status: Status, isPart = false): Contest {
  const { playedOn, position, resultPosition } = play;
  return { status, playerIds: everyoneIn(play), playedOn, position, resultPosition, isPart };
}
