import { Module } from '@nestjs/common';
import { contestProjection, ContestsModule } from '@scorebook/contests';
import { EventStoreModule } from '@scorebook/event-store';
import { ImportsModule, undoing } from '@scorebook/imports';
import { AmendFrameHandler, AmendMatchHandler } from './commands/amend';
import { CALL_HANDLERS } from './commands/calls';
import { CorrectFrameHandler } from './commands/correct-frame';
import { RecordMatchResultHandler } from './commands/record-match-result';
import { ImportResultSheetHandler } from './commands/import-result-sheet';
import { StartFrameHandler } from './commands/start-frame';
import { StartMatchHandler } from './commands/start-match';
import { STROKE_HANDLERS } from './commands/strokes';
import { UndoShotHandler } from './commands/undo-shot';
import { VoidFrameHandler } from './commands/void-frame';
import { VoidMatchHandler } from './commands/void-match';
import { FRAME, MATCH } from './contest-kinds';
import { frameAggregate, matchAggregate } from './domain';
import { keysOfFrame, keysOfMatch } from './keys';
import { frameProjections } from './projections/frames';
import { matchProjections } from './projections/matches';
import { monthsProjection } from './projections/months';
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
import { UNDOABLE_FRAME, UNDOABLE_MATCH } from './written/undo';

@Module({
  imports: [
    ImportsModule,
    ContestsModule.forFeature({ kinds: [FRAME, MATCH] }),
    EventStoreModule.forFeature({
      aggregates: [
        {
          aggregate: frameAggregate,
          projections: [contestProjection(FRAME), ...frameProjections],
          keysOf: keysOfFrame,
          describe: describeFrame,
          live: { show: GetFrame, replay: ReplayFrame },
        },
        {
          aggregate: matchAggregate,
          projections: [contestProjection(MATCH), ...matchProjections],
          keysOf: keysOfMatch,
          describe: describeMatch,
        },
      ],
      derived: [monthsProjection],
    }),
  ],
  controllers: [SnookerController],
  providers: [
    StartFrameHandler,
    ...STROKE_HANDLERS,
    ...CALL_HANDLERS,
    UndoShotHandler,
    CorrectFrameHandler,
    AmendFrameHandler,
    VoidFrameHandler,
    StartMatchHandler,
    RecordMatchResultHandler,
    AmendMatchHandler,
    VoidMatchHandler,
    ImportResultSheetHandler,
    undoing(UNDOABLE_FRAME, UNDOABLE_MATCH),
    GetFrameHandler,
    ReplayFrameHandler,
    ListFramesHandler,
    GetMatchHandler,
    ListMatchesHandler,
  ],
})
export class SnookerModule {}
