import { playerMonths } from '@scorebook/contests';
import { columnsOf } from '@scorebook/database';
import { type SideRow, SNOOKER_SIDES } from './frames';
import { SNOOKER_MATCH_SIDES } from './matches';

export const monthsProjection = playerMonths('snooker', 1, columnsOf('SnookerMonth'), [
  { table: SNOOKER_SIDES, counts: (row: SideRow) => row.status === 'finished' },
  { table: SNOOKER_MATCH_SIDES },
]);
