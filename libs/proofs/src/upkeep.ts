import type { Queryable } from '@scorebook/database';
import type { LogIndex } from '@scorebook/event-store';
import { ifRefusal } from '@scorebook/refusal';
import { cryptography, sha256 } from './cryptography';
import { GrowingTree, type Subtree, openCheckpoint } from './domain';
import { readStanding } from './last-signed';
import { findKey, verifierFor } from './signing-key';
import { SUBTREES, grow, store } from './stored-tree';

/** Only the subtrees of the last signed tree count: any beyond it are worked out afresh before they are signed. */
export const signedTree: LogIndex = {
  async findFault(sql) {
    const { signed, size } = await readStanding(sql);
    if (!signed) return undefined;
    const key = await findKey(sql);
    const opened = key && openCheckpoint(signed.note, verifierFor(key), cryptography);
    if (opened?.size !== signed.size || opened.root !== signed.root)
      return "The last signed checkpoint is not one that this record book's key signed.";
    if (size < signed.size)
      return `The log ends at event ${size}, but a checkpoint of ${signed.size} was signed: its tail has been cut off.`;

    const tree = new GrowingTree(sha256);
    let areStored = true;
    for await (const subtrees of grow(sql, tree, signed.size)) areStored &&= await holds(sql, subtrees);
    if (tree.root !== signed.root)
      return `A checkpoint of ${signed.size} events was signed, and the log up to there has been rewritten.`;
    return areStored
      ? undefined
      : `${SUBTREES} lacks or misstates a row. The log is sound; scorebook rebuild mends the tables.`;
  },

  async refill(sql) {
    const { signed, size } = await readStanding(sql);
    let mended = 0;
    try {
      for await (const subtrees of grow(sql, new GrowingTree(sha256), Math.min(size, signed?.size ?? 0)))
        mended += await store(sql, subtrees);
    } catch (error) {
      // A log with a gap has no tree, but its other tables can still be rebuilt.
      ifRefusal(error);
    }
    return mended;
  },
};

async function holds(sql: Queryable, subtrees: readonly Subtree[]): Promise<boolean> {
  const { rowCount } = await sql.query(
    `SELECT FROM json_populate_recordset(NULL::${SUBTREES}, $1) due JOIN ${SUBTREES} USING (start, leaves, hash)`,
    [JSON.stringify(subtrees)],
  );
  return rowCount === subtrees.length;
}
