import { Injectable } from '@nestjs/common';
import { Database } from '@scorebook/database';
import { EventLog, type Replay } from '@scorebook/event-store';
import { listContests, playersNow } from '@scorebook/players';
import { Refusal } from '@scorebook/refusal';
import { gameAfter, gameAggregate } from '../domain/game';
import { GetGame, type GetGameResult, ListGames, ReplayGame } from './game.queries';
import type { GamePageView, GameResultView, GameView } from './game.view';
import { showGame, stepsOfGame, viewOfGame } from './show-game';

@Injectable()
export class GameQueryHandler {
  constructor(
    private readonly log: EventLog,
    private readonly database: Database,
  ) {}

  execute(query: ListGames | GetGame | ReplayGame | GetGameResult): Promise<object> {
    if (query instanceof ListGames) return this.list(query);
    if (query instanceof GetGame) return this.show(query);
    return query instanceof ReplayGame ? this.replay(query) : this.result(query);
  }

  private async list(query: ListGames): Promise<GamePageView> {
    const records = this.log.records();
    const { items, next } = await listContests(this.database, records, 'game', query);
    const games = await records.getAll(gameAggregate, items);
    const now = await playersNow(
      records,
      games.flatMap((game) => game.state.playerIds),
    );
    return { items: games.map((game) => viewOfGame(game, now)), next };
  }

  private async show(query: GetGame): Promise<GameView> {
    const game = await this.log.read(gameAggregate, query.id, query.version);
    const { length } = game.state.deliveries;
    const state = gameAfter(game.state, query.stepWithin(length) ?? length);
    return viewOfGame({ ...game, state }, await playersNow(this.log.records(), state.playerIds));
  }

  private async replay({ id, version }: ReplayGame): Promise<Replay> {
    const game = await this.log.read(gameAggregate, id, version);
    return { steps: stepsOfGame(game, await playersNow(this.log.records(), game.state.playerIds)) };
  }

  private async result({ id }: GetGameResult): Promise<GameResultView> {
    const { status, result, winners, winnerIds, onLane } = await showGame(this.log.records(), id);
    if (result !== null) return { result, winners, winnerIds };
    const detail =
      status === 'void'
        ? 'This game is void, so it has no result.'
        : `You have not bowled 10 frames yet: ${onLane ?? ''} is on the lane.`;
    throw new Refusal(409, 'game-not-finished', detail);
  }
}
