import { judge } from '@snooker/rules';
import { bySide } from '@snooker/sides';
import { type Table, openingTable, tableAfter } from '@snooker/table';
import type { Frame } from '../api/types';
import { type Call, type StepCall, stepOf } from './calls';
import { FULL_TRIANGLE, frameOn, tableIn } from './frame-on-table';
import { everyoneIn } from './sides';

/**
 * The frame once the calls on their way are recorded. `history` ends with `frame`, and nothing is known once undos
 * go back further than it does.
 */
export function frameAfter(frame: Frame, history: Frame[], ahead: Call[]): Frame | undefined {
  if (ahead.length === 0) return frame;
  const [first = frame] = history;
  const handicaps = bySide((side) => frame.handicaps?.[side] ?? 0);
  const opening =
    first.steps === 0
      ? tableIn(first, [])
      : openingTable(FULL_TRIANGLE, handicaps, 0, everyoneIn(frame).length > 2);
  function after(table: Table, call: StepCall): Table {
    const step = stepOf(frame, call);
    try {
      return tableAfter(table, step, judge(table, step, opening), opening);
    } catch {
      // Scorebook will refuse it, and say why.
      return table;
    }
  }
  // Only undos reach back, and by one state each.
  const reach = Math.max(0, history.length - 1 - ahead.length);
  const tables = history.slice(reach).map((each, index) => tableIn(each, history.slice(0, reach + index)));
  const unreached = frame.steps - tables.length;
  for (const call of ahead) {
    const table = tables.at(-1);
    if (call.type === 'UndoShot') tables.pop();
    else if (table) tables.push(after(table, call));
  }
  const table = tables.at(-1);
  return table && frameOn(table, frame, unreached + tables.length);
}
