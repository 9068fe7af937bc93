export { readScoreSheet, scoreSheetFit, type SheetGame } from './read-score-sheet';
