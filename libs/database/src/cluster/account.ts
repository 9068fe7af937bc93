import { spawnSync } from 'node:child_process';
import fs from 'node:fs';

/** Whom PostgreSQL runs as. It refuses to be root, so root needs another user; for anyone else this is undefined. */
export type Account = { uid: number; gid: number } | undefined;

const NOBODY = { uid: 65_534, gid: 65_534 };

export const isRoot = (): boolean => process.getuid?.() === 0;

/** The first ordinary user to own one of `folders`, else the system's `postgres` user, else `nobody`. */
export function accountFor(...folders: string[]): Account {
  if (!isRoot()) return undefined;
  const owned = folders
    .map((folder) => fs.statSync(folder, { throwIfNoEntry: false }))
    .find((stats) => stats && stats.uid !== 0);
  if (owned) return { uid: owned.uid, gid: owned.gid };
  const [uid, gid] = ['-u', '-g'].map((flag) => Number(spawnSync('id', [flag, 'postgres']).stdout));
  return uid && gid ? { uid, gid } : NOBODY;
}

export function handOver(file: string, account: Account): void {
  if (account) fs.lchownSync(file, account.uid, account.gid);
}

/** Asks the system, since access lists and mounts count as well as modes. */
export function canEnter(folder: string, account: Account): boolean {
  return (
    !account || spawnSync('/bin/sh', ['-c', 'test -x "$0"', folder], { ...account, cwd: '/' }).status === 0
  );
}
