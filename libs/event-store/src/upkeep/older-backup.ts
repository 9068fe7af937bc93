import fs from 'node:fs';
import type { Queryable } from '@scorebook/database';
import { readCheckpoint, readHead } from '../log/reading';
import { openingOf } from './backup-file';

/** What the file is, if a new backup in its place would lose something. */
export async function lossInReplacing(file: string, sql: Queryable): Promise<string | undefined> {
  const stats = await fs.promises.lstat(file).catch(() => undefined);
  if (!stats?.isFile() || stats.size === 0) return undefined;
  const older = (await openingOf(file))?.checkpoint;
  if (!older) return 'is not a Scorebook backup';
  const found = await readCheckpoint(sql, older.position);
  if (found) return found.hash === older.hash ? undefined : 'is a backup of another log';
  return `is a backup of ${older.position} events, and this log has only ${(await readHead(sql)).position}`;
}
