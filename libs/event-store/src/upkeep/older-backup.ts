import fs from 'node:fs';
import { text } from 'node:stream/consumers';
import type { Queryable } from '@scorebook/database';
import type { Checkpoint } from '../log/chain';
import { readCheckpoint, readHead } from '../log/reading';
import type { Opening } from './backup-format';

const LONGEST_OPENING_BYTES = 4_096;

/** What the file is, if a new backup in its place would lose something. */
export async function lossInReplacing(file: string, sql: Queryable): Promise<string | undefined> {
  const stats = await fs.promises.lstat(file).catch(() => undefined);
  if (!stats?.isFile() || stats.size === 0) return undefined;
  const older = checkpointIn(await text(fs.createReadStream(file, { end: LONGEST_OPENING_BYTES })));
  if (!older) return 'is not a Scorebook backup';
  const found = await readCheckpoint(sql, older.position);
  if (found) return found.hash === older.hash ? undefined : 'is a backup of another log';
  return `is a backup of ${older.position} events, and this log has only ${(await readHead(sql)).position}`;
}

function checkpointIn(beginning: string): Checkpoint | undefined {
  try {
    const { checkpoint } = JSON.parse(beginning.split('\n')[0] ?? '') as Opening;
    return Number.isSafeInteger(checkpoint.position) ? checkpoint : undefined;
  } catch {
    return undefined;
  }
}
