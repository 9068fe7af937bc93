import type { Records } from '@scorebook/event-store';
import type { LineUp } from '../domain';
import { People } from './people';

interface Summarised<Summary> {
  id: string;
  version: number;
  summary: Summary;
}

/** A page's rows in the order of its ids, with their players' names. */
export async function summariesOf<Summary extends LineUp>(
  records: Records,
  ids: readonly string[],
  rows: Summarised<unknown>[],
): Promise<(Summarised<Summary> & { people: People })[]> {
  const byId = new Map((rows as Summarised<Summary>[]).map((row) => [row.id, row]));
  const found = ids.flatMap((id) => byId.get(id) ?? []);
  const peopleIn = await People.inEach(
    records,
    found.map(({ summary }) => summary),
  );
  return found.map((row) => ({ ...row, people: peopleIn(row.summary) }));
}
