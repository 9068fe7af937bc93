import { Controller, Get, type StreamableFile } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiTags } from '@nestjs/swagger';
import { type Author, Caller, PublicRead } from '@scorebook/access';
import { streamed } from '@scorebook/event-store';
import { ApiQueryOperation, Input } from '@scorebook/fields';
import { GetGame, GetGameResult, ReplayGame } from './queries/game.queries';
import {
  BowlingHistoryView,
  GamePageView,
  GameReplayView,
  GameResultView,
  GameView,
} from './queries/game.view';
import { GetBowlingHistory } from './queries/history';
import { ListGames } from './queries/list-games';

@Controller('v1')
@PublicRead()
@ApiTags('Bowling')
export class BowlingController {
  constructor(private readonly queryBus: QueryBus) {}

  @Get('bowling/games')
  @ApiQueryOperation(ListGames, GamePageView, 'Games, newest first')
  games(@Input(ListGames) query: ListGames): Promise<GamePageView> {
    return this.queryBus.execute(query);
  }

  @Get('bowling/games/:id')
  @ApiQueryOperation(GetGame, GameView, 'A game')
  game(@Input(GetGame) query: GetGame): Promise<GameView> {
    return this.queryBus.execute(query);
  }

  @Get('bowling/games/:id/replay')
  @ApiQueryOperation(ReplayGame, GameReplayView, 'A game, roll by roll')
  async replay(@Input(ReplayGame) query: ReplayGame, @Caller() caller?: Author): Promise<StreamableFile> {
    return streamed(await this.queryBus.execute(query.askedBy(caller)));
  }

  @Get('bowling/games/:id/result')
  @ApiQueryOperation(GetGameResult, GameResultView, 'Who won a finished game')
  result(@Input(GetGameResult) query: GetGameResult): Promise<GameResultView> {
    return this.queryBus.execute(query);
  }

  @Get('players/:player/bowling')
  @ApiQueryOperation(GetBowlingHistory, BowlingHistoryView, "A player's finished games, oldest first")
  history(@Input(GetBowlingHistory) query: GetBowlingHistory): Promise<BowlingHistoryView> {
    return this.queryBus.execute(query);
  }
}
