import type { Area } from '@scorebook/event-store';
import { contestProjections } from '@scorebook/players';
import { FrameHandler } from './commands/frame.handler';
import { RecordMatchResult, StartMatch, VoidMatch } from './commands/match.commands';
import { MatchHandler } from './commands/match.handler';
import { CorrectFrame, UndoShot, VoidFrame } from './commands/mending.commands';
import { ImportResultSheet } from './commands/sheet/import-result-sheet.command';
import { ImportResultSheetHandler } from './commands/sheet/import-result-sheet.handler';
import { StartFrame } from './commands/start-frame.command';
import { StartFrameHandler } from './commands/start-frame.handler';
import { STEP_COMMANDS } from './commands/steps';
import { frameAggregate, statusOf } from './domain';
import { matchAggregate, statusOfMatch } from './domain/match';
import { frameSidesProjection, matchSidesProjection } from './projections/sides';
import { FrameAnswerView } from './queries/frame.view';
import { MatchAnswerView, SheetImportView } from './queries/match.view';
import { SnookerQueryHandler } from './queries/snooker-query.handler';
import { GetFrame, GetMatch, ListFrames, ListMatches, ReplayFrame } from './queries/snooker.queries';
import { tellOfFrame, tellOfMatch } from './queries/telling';

export const snooker: Area = {
  name: 'Snooker',
  models: [
    {
      aggregate: frameAggregate,
      projections: [...contestProjections('frame', statusOf), frameSidesProjection],
      tell: tellOfFrame,
    },
    {
      aggregate: matchAggregate,
      projections: [...contestProjections('match', statusOfMatch), matchSidesProjection],
      tell: tellOfMatch,
    },
  ],
  commands: [
    { handler: StartFrameHandler, answer: FrameAnswerView, types: [StartFrame] },
    {
      handler: FrameHandler,
      answer: FrameAnswerView,
      types: [...Object.values(STEP_COMMANDS), UndoShot, CorrectFrame, VoidFrame],
    },
    { handler: MatchHandler, answer: MatchAnswerView, types: [StartMatch, RecordMatchResult, VoidMatch] },
    { handler: ImportResultSheetHandler, answer: SheetImportView, types: [ImportResultSheet] },
  ],
  queries: [
    { handler: SnookerQueryHandler, types: [ListFrames, GetFrame, ReplayFrame, ListMatches, GetMatch] },
  ],
  live: { aggregate: frameAggregate, show: GetFrame, replay: ReplayFrame },
};
