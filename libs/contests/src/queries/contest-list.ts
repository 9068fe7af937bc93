import {
  type Aggregate,
  type Event,
  type Page,
  PagedQuery,
  type Records,
  type Stream,
  type Table,
  isCount,
  pageOf,
} from '@scorebook/event-store';
import { OptionalField, checkDaysInOrder, kinds } from '@scorebook/fields';
import { getPlayer, playerReference, recordedIdsOf } from '@scorebook/players';
import { isDate } from '@scorebook/settings';
import { STATUSES } from '../contest';
import { CONTESTS } from '../projections/contests';

const DEFAULT_LIMIT = 50;

/** The filters that the lists of frames, matches and games share. */
export abstract class ContestQuery<Answer = unknown> extends PagedQuery<Answer> {
  @OptionalField(playerReference, 'Only those that this player, by name or id, is in.')
  player?: string;

  @OptionalField(kinds.oneOf(STATUSES), 'Only those with this status.')
  status?: string;

  @OptionalField(kinds.bound, 'The first day.')
  from?: string;

  @OptionalField(kinds.bound, 'The last day.')
  to?: string;
}

/** A sport's table of what its lists show, with the way to show play that has no row in it. */
export interface Listed<State, E extends Event, R, Item> {
  aggregate: Aggregate<State, E>;
  table: Table;
  /** All that a list reads. */
  columns: string;
  fromRow(row: R): Item;
  fromState(state: State): Item;
}

interface Place {
  id: string;
  day: string;
  number: number;
  position: number;
}

/** A page, newest first: by day played, then number, then as recorded. */
export async function listContests<State, E extends Event, R, Item>(
  records: Records,
  listed: Listed<State, E, R, Item>,
  query: ContestQuery,
  isPart?: boolean,
): Promise<Page<Stream<Item>>> {
  const { aggregate, table, columns } = listed;
  const { from, to, status, limit = DEFAULT_LIMIT } = query;
  if (from && to) checkDaysInOrder(from, to);
  const playerIds = query.player && (await recordedIdsOf(records, await getPlayer(records, query.player)));
  const after = query.after(isDate, (number) => /^\d{1,9}$/.test(number), isCount) ?? [];
  const newestFirst = 'ORDER BY day DESC, number DESC, position DESC';
  const { rows } = await records.sql.query<Place & R & { version: number | null }>(
    `SELECT page.*, listed.* FROM (
       SELECT id, played_on AS day, number, position FROM ${CONTESTS.name}
       WHERE kind = $1 AND ($2::text IS NULL OR status = $2) AND ($3::boolean IS NULL OR is_part = $3)
         AND ($4::date IS NULL OR played_on >= $4) AND ($5::date IS NULL OR played_on <= $5)
         AND ($6::uuid[] IS NULL OR player_ids && $6)
         AND ($8::date IS NULL OR (played_on, number, position) < ($8, $9, $10))
       ${newestFirst} LIMIT $7
     ) page
     LEFT JOIN LATERAL (SELECT version, ${columns} FROM ${table.name} own WHERE own.${table.key[0]} = page.id LIMIT 1) listed ON true
     ${newestFirst}`,
    [aggregate.noun, status, isPart, from, to, playerIds, limit + 1, after[0], after[1], after[2]],
  );
  const { items, next } = pageOf(rows, limit, ({ day, number, position }) => [day, number, position]);
  const rowless = items.filter(({ version }) => version === null).map(({ id }) => id);
  const replayed = new Map((await records.getAll(aggregate, rowless)).map((stream) => [stream.id, stream]));
  const shown = items.map((row) => {
    const stream = replayed.get(row.id);
    const state = stream ? listed.fromState(stream.state) : listed.fromRow(row);
    return { id: row.id, version: stream?.version ?? row.version ?? 0, state };
  });
  return { items: shown, next };
}
