import fs from 'node:fs/promises';
import path from 'node:path';
import { type Checkpoint, hasClosing, openingOf } from '@scorebook/event-store';
import { DRAFT } from '@scorebook/files';

const NAME = /^scorebook-[\d-]+\.backup$/;
const ABANDONED_AFTER_MS = 3_600_000;

export interface BackupFile {
  file: string;
  createdAt: string;
  checkpoint: Checkpoint;
  fingerprint: string;
  revisedFor?: string;
  bytes: number;
}

/** Like scorebook-2024-11-15-200500.backup, in UTC. */
export function nameAt(time: Date): string {
  return `scorebook-${time.toISOString().slice(0, 19).replace('T', '-').replaceAll(':', '')}.backup`;
}

/**
 * The whole backups that a server wrote here, newest first. Each says so in its first line, with the name that it
 * was given, so a copy under another name and one made by hand are never among them.
 */
export async function backupsIn(folder: string): Promise<BackupFile[]> {
  const backups: BackupFile[] = [];
  for (const { file, place, stats, opening } of await filesIn(folder, NAME)) {
    if (opening?.daily?.file !== file || !(await hasClosing(place, stats.size))) continue;
    const { createdAt, checkpoint, daily } = opening;
    backups.push({ ...daily, createdAt, checkpoint, bytes: stats.size });
  }
  return backups.sort((one, other) => other.createdAt.localeCompare(one.createdAt));
}

/** What a server that was killed during its backup left. It holds names, and no backup. */
export async function abandonedDraftsIn(folder: string): Promise<string[]> {
  return (await filesIn(folder, DRAFT))
    .filter(({ stats, opening }) => opening?.daily && Date.now() - stats.mtimeMs > ABANDONED_AFTER_MS)
    .map(({ file }) => file);
}

async function filesIn(folder: string, name: RegExp) {
  const files = [];
  for (const file of (await fs.readdir(folder).catch(unlessGone)) ?? []) {
    const place = path.join(folder, file);
    const stats = name.test(file) ? await fs.lstat(place).catch(unlessGone) : undefined;
    // One that cannot be read is somebody else's.
    if (stats?.isFile())
      files.push({ file, place, stats, opening: await openingOf(place).catch(() => undefined) });
  }
  return files;
}

function unlessGone(error: unknown): undefined {
  if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
  throw error;
}
