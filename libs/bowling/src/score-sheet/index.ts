export { readScoreSheet, scoreSheetFit, type SheetGame } from './read-score-sheet';
export { scoreSheetKind } from './headings';
export { finalScoreIn, isNotBowled, laneIn, ScoreRows, seriesIn, totalIn as gameTotalIn } from './score-row';
