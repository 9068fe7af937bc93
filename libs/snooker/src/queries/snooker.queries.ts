import { type AboutQuery, IdQuery, StepQuery, VersionQuery } from '@scorebook/event-store';
import { ContestQuery } from '@scorebook/players';
import { FramePageView, FrameReplayView, FrameView } from './frame.view';
import { MatchPageView, MatchView } from './match.view';

const audience = 'anyone-who-reads-scores';

export class ListFrames extends ContestQuery {
  static readonly about: AboutQuery = {
    route: '/v1/snooker/frames',
    summary: 'Frames, newest first',
    answer: FramePageView,
    audience,
  };
}

export class GetFrame extends StepQuery {
  static readonly about: AboutQuery = {
    route: '/v1/snooker/frames/:id',
    summary: 'A frame',
    answer: FrameView,
    audience,
  };
}

export class ReplayFrame extends VersionQuery {
  static readonly about: AboutQuery = {
    route: '/v1/snooker/frames/:id/replay',
    summary: 'A frame, step by step',
    answer: FrameReplayView,
    audience,
  };
}

export class ListMatches extends ContestQuery {
  static readonly about: AboutQuery = {
    route: '/v1/snooker/matches',
    summary: 'Matches, newest first',
    answer: MatchPageView,
    audience,
  };
}

export class GetMatch extends IdQuery {
  static readonly about: AboutQuery = {
    route: '/v1/snooker/matches/:id',
    summary: 'A match',
    answer: MatchView,
    audience,
  };
}
