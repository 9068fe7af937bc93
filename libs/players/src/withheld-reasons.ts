import { type Records, withStandIns } from '@scorebook/event-store';
import { erasedPlayers } from './directory';
import { WITHHELD } from './domain/withholding';

export async function withheldReasons(records: Records): Promise<Set<number>> {
  return new Set((await erasedPlayers(records)).flatMap(({ state }) => state.withheld));
}

export function withoutReasons<Entry extends { position: number; data: object }>(entry: Entry): Entry {
  const { position, data } = entry;
  return { ...entry, data: withStandIns(data, [{ position, path: '*.reason', text: WITHHELD }]) };
}
