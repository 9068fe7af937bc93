import { type ContestQuery, listContests } from '@scorebook/contests';
import type { Aggregate, Event, Page, Records, Stream, Table } from '@scorebook/event-store';
import type { LineUp } from '../domain';
import { People } from './people';

/** Frames or matches, with the table of their summaries and the way to make one. */
export interface Summaries<State, E extends Event, Summary> {
  aggregate: Aggregate<State, E>;
  table: Table;
  fromState: (state: State) => Summary;
}

/** A page of summaries, with their players' names. */
export async function listSummaries<State, E extends Event, Summary extends LineUp>(
  records: Records,
  summaries: Summaries<State, E, Summary>,
  query: ContestQuery,
  isPart?: boolean,
): Promise<Page<Stream<Summary> & { people: People }>> {
  const listed = { ...summaries, columns: 'summary', fromRow: (row: { summary: Summary }) => row.summary };
  const { items, next } = await listContests(records, listed, query, isPart);
  const peopleIn = await People.inEach(
    records,
    items.map(({ state }) => state),
  );
  return { items: items.map((item) => ({ people: peopleIn(item.state), ...item })), next };
}
