import { type IQueryHandler, QueryHandler } from '@nestjs/cqrs';
import { EventLog, IdQuery, type Replay, ReplayQuery, StepQuery } from '@scorebook/event-store';
import { playersNow } from '@scorebook/players';
import { Refusal } from '@scorebook/refusal';
import { gameAggregate } from '../domain/evolve';
import { gameAfter } from '../domain/replay';
import type { GameResultView, GameStepView, GameView } from './game.view';
import { showGame, stepsOfGame, viewOfGame } from './show-game';

export class GetGame extends StepQuery<GameView> {}

@QueryHandler(GetGame)
export class GetGameHandler implements IQueryHandler<GetGame> {
  constructor(private readonly log: EventLog) {}

  async execute(query: GetGame): Promise<GameView> {
    const game = await this.log.read(gameAggregate, query.id, query.version);
    const { length } = game.state.deliveries;
    const state = gameAfter(game.state, query.stepWithin(length) ?? length);
    const records = this.log.records();
    return viewOfGame(
      { ...game, state },
      await playersNow(records, state.playerIds),
      await records.holdersOf([game.id]),
    );
  }
}

export class ReplayGame extends ReplayQuery<GameStepView> {}

@QueryHandler(ReplayGame)
export class ReplayGameHandler implements IQueryHandler<ReplayGame> {
  constructor(private readonly log: EventLog) {}

  async execute(query: ReplayGame): Promise<Replay<GameStepView>> {
    const game = await this.log.read(gameAggregate, query.id, query.version);
    const records = this.log.records();
    const now = await playersNow(records, game.state.playerIds);
    return query.replayOf(stepsOfGame(game, now, await records.holdersOf([game.id])));
  }
}

export class GetGameResult extends IdQuery<GameResultView> {}

@QueryHandler(GetGameResult)
export class GetGameResultHandler implements IQueryHandler<GetGameResult> {
  constructor(private readonly log: EventLog) {}

  async execute({ id }: GetGameResult): Promise<GameResultView> {
    const { status, result, winners, winnerIds, onLane } = await showGame(this.log.records(), id);
    if (result !== null) return { result, winners, winnerIds };
    const detail =
      status === 'void'
        ? 'This game is void, so it has no result.'
        : `You have not bowled 10 frames yet: ${onLane ?? ''} is on the lane.`;
    throw new Refusal(409, 'game-not-finished', detail);
  }
}
