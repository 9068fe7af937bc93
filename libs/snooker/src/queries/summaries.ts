import { type ContestQuery, listContests } from '@scorebook/contests';
import type { Aggregate, Event, Page, Records, Table } from '@scorebook/event-store';
import type { LineUp } from '../domain';
import { People } from './people';

interface Summarised<Summary> {
  id: string;
  version: number;
  summary: Summary;
}

/** Frames or matches, with the table of their summaries and the way to make one. */
export interface Summaries<State, E extends Event, Summary> {
  aggregate: Aggregate<State, E>;
  table: Table;
  summaryOf: (state: State) => Summary;
}

/** A page of summaries, with their players' names. The few that the table lacks are replayed. */
export async function listSummaries<State, E extends Event, Summary extends LineUp>(
  records: Records,
  { aggregate, table, summaryOf }: Summaries<State, E, Summary>,
  query: ContestQuery,
  isPart?: boolean,
): Promise<Page<Summarised<Summary> & { people: People }>> {
  const listed = { kind: aggregate.noun, table, columns: 'version, summary' };
  const { items, next } = await listContests<Omit<Summarised<Summary>, 'id'>>(records, listed, query, isPart);
  await records.load(items.flatMap(({ id, version }) => (version === null ? id : [])));
  const found: Summarised<Summary>[] = [];
  for (const item of items) {
    if (item.version !== null) found.push(item);
    else {
      const { id, version, state } = await records.get(aggregate, item.id);
      found.push({ id, version, summary: summaryOf(state) });
    }
  }
  const peopleIn = await People.inEach(
    records,
    found.map(({ summary }) => summary),
  );
  return { items: found.map((row) => ({ people: peopleIn(row.summary), ...row })), next };
}
