export { ImportResultSheet } from './commands/sheet/import-result-sheet';
export { StartFrame } from './commands/start-frame';
export { PotBall } from './commands/strokes';
export { COLOURS } from './domain';
export { GetFrame } from './queries/frame.queries';
export * from './queries/frame.view';
export * from './queries/match.view';
export { resultSheetFit } from './result-sheet';
export * from './snooker.module';
