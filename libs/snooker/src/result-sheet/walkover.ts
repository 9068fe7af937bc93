import type { BodyRow } from '@scorebook/tables';
import { FRAME_SCORE } from './headings';

export const WALKOVER = String.raw`(?:w\s?\/\s?o|w\.o\.?|walk[- ]?over|forfeit(?:ed)?)`;
const MENTIONED = new RegExp(String.raw`(?:^|[\s(])${WALKOVER}(?:$|[\s).,])`, 'i');
/** A longer note may be of one frame, or of another match. */
const WHOLE_NOTE = new RegExp(String.raw`^\(?${WALKOVER}[).]?$`, 'i');

/** Whether no frame was played, whatever count the row awards. `frames` is the text of its frames. */
export function isWalkover(row: BodyRow, frames: string): boolean {
  if (FRAME_SCORE.test(frames)) return false;
  const scores = [frames, ...['frames', 'count', 'score1', 'score2'].map((role) => row.cell(role))];
  const players = [row.cell('player1'), row.cell('player2')];
  if ([...scores, row.cell('winner'), ...players].some((cell) => MENTIONED.test(cell))) return true;
  // Among the names, Wo is a surname.
  if (scores.some((cell) => /^wo$/i.test(cell))) return true;

  if (FRAME_SCORE.test(`${row.cell('count')};${row.cell('score1')}-${row.cell('score2')}`)) return false;
  const isBye = players.some((name) => /^bye$/i.test(name)) && scores.some((cell) => /[1-9]/.test(cell));
  return (
    isBye || row.cells.some((cell, column) => WHOLE_NOTE.test(cell) && !row.layout.casting.given.has(column))
  );
}
