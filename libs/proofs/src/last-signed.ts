import type { LastSignedModel, Queryable, RowOf } from '@scorebook/database';
import { EMPTY_LOG } from '@scorebook/event-store';

export type Signed = Omit<RowOf<LastSignedModel>, 'id'>;

/** The last checkpoint that was signed, and the log as it stands, at one moment. */
export interface Standing {
  signed: Signed | null;
  /** What the log now has where that checkpoint ends. */
  hashThere: string | null;
  size: number;
  hash: string;
}

export async function readStanding(sql: Queryable): Promise<Standing> {
  const { rows } = await sql.query<Standing>({
    name: 'last signed',
    text: `SELECT to_json(signed) AS signed, (SELECT hash FROM log.events WHERE position = signed.size) AS "hashThere",
                  coalesce(head.position, 0) AS size, coalesce(head.hash, '${EMPTY_LOG.hash}') AS hash
           FROM (SELECT) always LEFT JOIN internal.last_signed signed ON true
           LEFT JOIN (SELECT position, hash FROM log.events ORDER BY position DESC LIMIT 1) head ON true`,
  });
  return rows[0] as Standing;
}

/** False if another server has signed since `before`, or a restore has replaced the key. */
export async function replaceSigned(
  sql: Queryable,
  before: Signed | null,
  next: Signed,
  origin: string,
): Promise<boolean> {
  const { rowCount } = await sql.query({
    name: 'sign',
    text: `INSERT INTO internal.last_signed AS stored SELECT 1, $1, $2, $3, $4 FROM internal.signing_key WHERE origin = $5
           ON CONFLICT (id) DO UPDATE SET size = $1, root = $2, event_hash = $3, note = $4 WHERE stored.note = $6`,
    values: [next.size, next.root, next.event_hash, next.note, origin, before?.note],
  });
  return rowCount === 1;
}
