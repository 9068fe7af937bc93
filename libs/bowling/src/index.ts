export * from './bowling.module';
export { ImportGameFile } from './commands/import-game-file';
export * from './queries/game.view';
export { scoreSheetFit } from './score-sheet';
