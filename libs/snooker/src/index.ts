export { AmendFrame, AmendMatch } from './commands/amend';
export {
  AwardFrame,
  CallFoul,
  ChooseStriker,
  ConcedeFrame,
  Nominate,
  NominateFreeBall,
  PlayAgain,
  RestartFrame,
} from './commands/calls';
export { CorrectFrame } from './commands/correct-frame';
export * as snookerFields from './commands/fields';
export { type LiveMatch, startMatch, voidMatch, type WrittenMatch, readMatch } from './commands/matches';
export { RecordMatchResult } from './commands/record-match-result';
export { ImportResultSheet } from './commands/import-result-sheet';
export { StartFrame } from './commands/start-frame';
export { StartMatch } from './commands/start-match';
export { HitBall, InOff, MissBall, PlayStroke, PotBall } from './commands/strokes';
export { UndoShot } from './commands/undo-shot';
export { VoidFrame } from './commands/void-frame';
export { VoidMatch } from './commands/void-match';
export {
  breaksIn,
  COLOURS,
  figuresOfSeat,
  type Frame,
  frameAggregate,
  type Match,
  matchAggregate,
  type MatchResult,
  resultOf,
  type Standing,
} from './domain';
export { SNOOKER_SIDES } from './projections/frames';
export { SNOOKER_MATCH_SIDES } from './projections/matches';
export { GetFrame, ListFrames, ReplayFrame } from './queries/frame.queries';
export * from './queries/frame.view';
export { GetMatch, ListMatches } from './queries/match.queries';
export * from './queries/match.view';
export { factsOfMatch } from './queries/results-in-words';
export { showFrame } from './queries/show-frame';
export { showMatch } from './queries/show-match';
export {
  isNotPlayed,
  type MatchOnRows,
  matchesOnCards,
  notAScore,
  RESULT_HEADINGS,
  resultSheetFit,
  TEAM_HEADINGS,
  WALKOVER,
} from './result-sheet';
export * from './snooker.module';
export { bringInLine, formerStanding, matchAsWritten, matchInWords, retractMatch } from './written/on-card';
export { recordResult } from './written/results';
export { type Counterpart, counterpartsOf, holdAgainst, lookAhead, twinOf } from './written/typed';
