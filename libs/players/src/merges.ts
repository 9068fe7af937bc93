import { type Change, type Records, changesTo } from '@scorebook/event-store';
import { type Named, recordedIdsOf } from './directory';
import { playerAggregate } from './domain/player';
import { named } from './look-up';

/** One of the two in a merge, as they were before it. */
export interface Merging extends Named {
  recordedIds: string[];
}

/** For a check: the merges among a command's changes, each as the one who goes and the one who stays. */
export async function mergesIn(changes: readonly Change[], records: Records): Promise<[Merging, Merging][]> {
  const merges: [Merging, Merging][] = [];
  for (const { before, after } of changesTo(playerAggregate, changes)) {
    for (const fromId of after.state.absorbed.filter((id) => !before?.state.absorbed.includes(id))) {
      const streams = await records.getAll(playerAggregate, [fromId, after.id]);
      const [from, into] = (await named(records, streams)) as [Named, Named];
      const going = await recordedIdsOf(records, from);
      const staying = (await recordedIdsOf(records, into)).filter((id) => !going.includes(id));
      merges.push([
        { ...from, recordedIds: going },
        { ...into, recordedIds: staying },
      ]);
    }
  }
  return merges;
}
