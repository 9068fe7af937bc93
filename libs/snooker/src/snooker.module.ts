import { Module } from '@nestjs/common';
import { ContestsModule, contestProjections } from '@scorebook/contests';
import { EventStoreModule } from '@scorebook/event-store';
import { CALL_HANDLERS } from './commands/calls';
import { CorrectFrameHandler } from './commands/correct-frame';
import { RecordMatchResultHandler } from './commands/record-match-result';
import { ImportResultSheetHandler } from './commands/sheet/import-result-sheet';
import { StartFrameHandler } from './commands/start-frame';
import { StartMatchHandler } from './commands/start-match';
import { STROKE_HANDLERS } from './commands/strokes';
import { UndoShotHandler } from './commands/undo-shot';
import { VoidFrameHandler } from './commands/void-frame';
import { VoidMatchHandler } from './commands/void-match';
import { FRAME, MATCH } from './contest-kinds';
import { frameAggregate } from './domain';
import { matchAggregate } from './domain/match';
import { frameSidesProjection, highestBreaksProjection, matchSidesProjection } from './projections/sides';
import { describeFrame, describeMatch } from './queries/describe';
import {
  GetFrame,
  GetFrameHandler,
  ListFramesHandler,
  ReplayFrame,
  ReplayFrameHandler,
} from './queries/frame.queries';
import { GetMatchHandler, ListMatchesHandler } from './queries/match.queries';
import { SnookerController } from './snooker.controller';

@Module({
  imports: [
    EventStoreModule.forFeature({
      aggregates: [
        {
          aggregate: frameAggregate,
          projections: [...contestProjections(FRAME), frameSidesProjection],
          describe: describeFrame,
          live: { show: GetFrame, replay: ReplayFrame },
        },
        {
          aggregate: matchAggregate,
          projections: [...contestProjections(MATCH), matchSidesProjection],
          describe: describeMatch,
        },
      ],
      derived: [highestBreaksProjection],
    }),
    ContestsModule.forFeature({ kinds: [FRAME, MATCH] }),
  ],
  controllers: [SnookerController],
  providers: [
    StartFrameHandler,
    ...STROKE_HANDLERS,
    ...CALL_HANDLERS,
    UndoShotHandler,
    CorrectFrameHandler,
    VoidFrameHandler,
    StartMatchHandler,
    RecordMatchResultHandler,
    VoidMatchHandler,
    ImportResultSheetHandler,
    ListFramesHandler,
    GetFrameHandler,
    ReplayFrameHandler,
    ListMatchesHandler,
    GetMatchHandler,
  ],
})
export class SnookerModule {}
