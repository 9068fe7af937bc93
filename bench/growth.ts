import { addSeasons, historyOf } from './history';
import { type Result, timeAgainst } from './measuring';
import type { Postgres } from './postgres';
import { measureRequests, measureStartUp } from './requests';
import { measureUpgrade, measureWholeLog } from './whole-log';

/** Ten years of history against one. */
export async function* measureGrowth(postgres: Postgres): AsyncGenerator<Result> {
  const [small, large] = [await historyOf(postgres, 1), await historyOf(postgres, 10)];
  yield timeAgainst('Import, ten times the history', large.importMs, small.importMs, { atMost: 12 });
  // While the history holds only what the first release could record.
  yield await measureUpgrade(postgres, large);
  for (const history of [small, large]) {
    await addSeasons(history);
    await postgres.settle(history.database);
  }
  yield* measureWholeLog(postgres, small, large);
  yield* measureStartUp(postgres, small, large);
  yield* measureRequests(small, large);
}
