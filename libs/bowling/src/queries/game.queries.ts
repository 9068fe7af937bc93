import { type AboutQuery, IdQuery, StepQuery, VersionQuery } from '@scorebook/event-store';
import { ContestQuery } from '@scorebook/players';
import { GamePageView, GameReplayView, GameResultView, GameView } from './game.view';

const audience = 'anyone-who-reads-scores';

export class ListGames extends ContestQuery {
  static readonly about: AboutQuery = {
    route: '/v1/bowling/games',
    summary: 'Games, newest first',
    answer: GamePageView,
    audience,
  };
}

export class GetGame extends StepQuery {
  static readonly about: AboutQuery = {
    route: '/v1/bowling/games/:id',
    summary: 'A game',
    answer: GameView,
    audience,
  };
}

export class ReplayGame extends VersionQuery {
  static readonly about: AboutQuery = {
    route: '/v1/bowling/games/:id/replay',
    summary: 'A game, roll by roll',
    answer: GameReplayView,
    audience,
  };
}

export class GetGameResult extends IdQuery {
  static readonly about: AboutQuery = {
    route: '/v1/bowling/games/:id/result',
    summary: 'Who won a finished game',
    answer: GameResultView,
    audience,
  };
}
