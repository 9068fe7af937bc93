// Work on the whole log is part Node's and part PostgreSQL's. These keep both busy at once.

import type { Queryable } from '@scorebook/database';
import type { QueryResultRow } from 'pg';

const ROWS_AT_A_TIME = 1_000;
const AT_ONCE = 3;

let cursors = 0;

/** A query's rows, a page at a time, with the next page already asked for. `sql` must be in a transaction. */
export async function* pagesOf<Row extends QueryResultRow>(
  sql: Queryable,
  query: string,
): AsyncGenerator<Row[]> {
  const cursor = `pages_${++cursors}`;
  await sql.query(`DECLARE ${cursor} NO SCROLL CURSOR FOR ${query}`);
  const fetch = () => sql.query<Row>(`FETCH ${ROWS_AT_A_TIME} FROM ${cursor}`);
  for (let { rows } = await fetch(); rows.length > 0;) {
    const next = fetch();
    // Its failure is for a reader who goes on to it.
    next.catch(() => undefined);
    yield rows;
    ({ rows } = await next);
  }
}

/** Works on a few items at a time. After a failure it begins no more, and waits for those in hand. */
export async function overlapping<T>(
  items: AsyncGenerator<T>,
  work: (item: T) => Promise<void>,
): Promise<void> {
  const failures: unknown[] = [];
  const worker = async () => {
    for await (const item of items) await work(item);
  };
  await Promise.all(
    Array.from({ length: AT_ONCE }, () => worker().catch((error: unknown) => failures.push(error))),
  );
  if (failures.length > 0) throw failures[0];
}
