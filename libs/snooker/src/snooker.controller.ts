import { Controller, Get, type StreamableFile } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiTags } from '@nestjs/swagger';
import { type Author, Caller, PublicRead } from '@scorebook/access';
import { streamed } from '@scorebook/event-store';
import { ApiQueryOperation, Input } from '@scorebook/fields';
import { GetFrame, ListFrames, ReplayFrame } from './queries/frame.queries';
import { FramePageView, FrameReplayView, FrameView } from './queries/frame.view';
import { GetMatch, ListMatches } from './queries/match.queries';
import { MatchPageView, MatchView } from './queries/match.view';

@Controller('v1/snooker')
@PublicRead()
@ApiTags('Snooker')
export class SnookerController {
  constructor(private readonly queryBus: QueryBus) {}

  @Get('frames')
  @ApiQueryOperation(ListFrames, FramePageView, 'Frames, newest first')
  frames(@Input(ListFrames) query: ListFrames): Promise<FramePageView> {
    return this.queryBus.execute(query);
  }

  @Get('frames/:id')
  @ApiQueryOperation(GetFrame, FrameView, 'A frame')
  frame(@Input(GetFrame) query: GetFrame): Promise<FrameView> {
    return this.queryBus.execute(query);
  }

  @Get('frames/:id/replay')
  @ApiQueryOperation(ReplayFrame, FrameReplayView, 'A frame, step by step')
  async replay(@Input(ReplayFrame) query: ReplayFrame, @Caller() caller?: Author): Promise<StreamableFile> {
    return streamed(await this.queryBus.execute(query.askedBy(caller)));
  }

  @Get('matches')
  @ApiQueryOperation(ListMatches, MatchPageView, 'Matches, newest first')
  matches(@Input(ListMatches) query: ListMatches): Promise<MatchPageView> {
    return this.queryBus.execute(query);
  }

  @Get('matches/:id')
  @ApiQueryOperation(GetMatch, MatchView, 'A match')
  match(@Input(GetMatch) query: GetMatch): Promise<MatchView> {
    return this.queryBus.execute(query);
  }
}
