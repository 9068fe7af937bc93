export * from './bowling.area';
export * from './commands/game.commands';
export * from './commands/import-game-file.command';
export * from './queries/game.queries';
export * from './queries/game.view';
export * from './queries/history';
