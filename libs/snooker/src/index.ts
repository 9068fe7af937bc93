export * from './commands/sheet/import-result-sheet.command';
export { COLOURS } from './domain';
export * from './queries/frame.view';
export * from './queries/match.view';
export * from './queries/snooker.queries';
export { isResultSheet } from './result-sheet';
export * from './snooker.area';
