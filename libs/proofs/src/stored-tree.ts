import type { Queryable } from '@scorebook/database';
import { Refusal } from '@scorebook/refusal';
import { sha256 } from './cryptography';
import { GrowingTree, type Hex, type Span, type Subtree, endOf, joined, wholeSpansIn } from './domain';

export const SUBTREES = 'internal.subtree_hashes';

/** A smaller subtree is worked out from its events. */
const FEWEST_LEAVES_STORED = 64;
/** Few, since a command may have to wait for so many to be hashed at each of its steps. */
const LEAVES_AT_A_TIME = 256;

export const inconsistent = (): Refusal =>
  new Refusal(
    409,
    'log-inconsistent',
    'The log no longer extends the last checkpoint that was signed, so nothing more is signed. An admin should run scorebook verify.',
  );

const LEAVES = `SELECT string_agg(hash, ' ' ORDER BY position) FROM log.events WHERE position > start AND position <= start + leaves`;

/** The hashes of whole spans, in one statement. */
export async function readSubtrees(sql: Queryable, spans: readonly Span[]): Promise<Subtree[]> {
  const { rows } = await sql.query<{ found: string | null }>({
    name: 'subtrees',
    text: `SELECT CASE WHEN leaves < ${FEWEST_LEAVES_STORED} THEN (${LEAVES})
                  ELSE (SELECT hash FROM ${SUBTREES} s WHERE (s.start, s.leaves) = (wanted.start, wanted.leaves)) END AS found
           FROM ROWS FROM (json_to_recordset($1) AS (start bigint, leaves bigint)) WITH ORDINALITY wanted (start, leaves, place)
           ORDER BY place`,
    values: [JSON.stringify(spans)],
  });
  return spans.map((span, place) => {
    const found = rows[place]?.found;
    if (span.leaves >= FEWEST_LEAVES_STORED) {
      if (!found) throw new Error(`${SUBTREES} lacks a row; run scorebook rebuild.`);
      return { ...span, hash: found };
    }
    return {
      ...span,
      hash: leavesIn(found, span).reduce((tree, leaf) => tree.add(leaf), new GrowingTree(sha256)).root,
    };
  });
}

/** The hashes of any nodes of the tree. */
export async function readNodes(sql: Queryable, spans: readonly Span[]): Promise<Hex[]> {
  const parts = spans.map(wholeSpansIn);
  const hashes = (await readSubtrees(sql, parts.flat())).map(({ hash }) => hash);
  return parts.map(({ length }) => joined(hashes.splice(0, length), sha256));
}

/** Adds events to a tree up to a size, and gives the subtrees to store, some at a time. */
export async function* grow(sql: Queryable, tree: GrowingTree, size: number): AsyncGenerator<Subtree[]> {
  const read = (start: number) => {
    const span = { start, leaves: Math.min(LEAVES_AT_A_TIME, size - start) };
    const text = `SELECT (${LEAVES}) AS found FROM (VALUES ($1::bigint, $2::bigint)) wanted (start, leaves)`;
    const reading = sql.query<{ found: string | null }>({
      name: 'leaves',
      text,
      values: [start, span.leaves],
    });
    // Its failure is for a reader who goes on to it.
    reading.catch(() => undefined);
    return { span, reading };
  };
  let whole: Subtree[] = [];
  const note = (subtree: Subtree) => {
    if (subtree.leaves >= FEWEST_LEAVES_STORED) whole.push(subtree);
  };
  for (let next = tree.size < size && read(tree.size); next;) {
    const { span, reading } = next;
    const { rows } = await reading;
    next = endOf(span) < size && read(endOf(span));
    for (const leaf of leavesIn(rows[0]?.found, span)) tree.add(leaf, note);
    if (whole.length < (next ? LEAVES_AT_A_TIME : 1)) continue;
    yield whole;
    whole = [];
  }
}

/** Gives how many were missing or wrong. */
export async function store(sql: Queryable, subtrees: readonly Subtree[]): Promise<number> {
  const { rowCount } = await sql.query(
    `INSERT INTO ${SUBTREES} AS stored SELECT * FROM json_populate_recordset(NULL::${SUBTREES}, $1)
     ON CONFLICT (start, leaves) DO UPDATE SET hash = excluded.hash WHERE stored.hash <> excluded.hash`,
    [JSON.stringify(subtrees)],
  );
  return rowCount ?? 0;
}

function leavesIn(found: string | null | undefined, span: Span): Hex[] {
  const leaves = found?.split(' ') ?? [];
  if (leaves.length !== span.leaves) throw inconsistent();
  return leaves;
}
