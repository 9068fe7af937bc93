export * from './bowling.module';
export { gameLane, gameScore } from './commands/fields';
export { startGameIn, voidGameIn } from './commands/games';
export { ImportGameFile } from './commands/import-game-file';
export { ImportScoreSheet } from './commands/import-score-sheet';
export { gameAggregate } from './domain/evolve';
export type { Game } from './domain/game';
export { type BowlerResult, type GameResult, resultOf } from './domain/positions';
export { looksLikeGameFile } from './game-file';
export * from './queries/game.view';
export { showGame } from './queries/show-game';
export {
  finalScoreIn,
  gameTotalIn,
  isNotBowled,
  laneIn,
  ScoreRows,
  scoreSheetFit,
  scoreSheetKind,
  seriesIn,
} from './score-sheet';
export { tellOfGame } from './written/notes';
export { gameInWords, gameOnceHad, retractGame } from './written/on-card';
export { planGames } from './written/plan-games';
export { type GameRow } from './written/written-game';
