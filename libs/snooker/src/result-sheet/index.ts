export type { ResultRow } from './matches';
export { readResultSheet, resultSheetFit } from './read-result-sheet';
