export type { ResultRow } from './matches';
export { readResultSheet, resultSheetFit } from './read-result-sheet';
export { type MatchOnRows, matchesOnCards } from './card-rows';
export { isNotPlayed, RESULT_HEADINGS, TEAM_HEADINGS } from './headings';
export { WALKOVER } from './walkover';
export { notAScore } from './written-row';
