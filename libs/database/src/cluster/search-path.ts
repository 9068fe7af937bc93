import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';

export function searchPath(): string[] {
  return (process.env.PATH ?? '').split(path.delimiter).filter((folder) => path.isAbsolute(folder));
}

export function isOnPath(program: string): boolean {
  const file = process.platform === 'win32' ? `${program}.exe` : program;
  return searchPath().some((folder) => fs.existsSync(path.join(folder, file)));
}

/** Runs an installer from the search path with all its output on standard error, and says whether it succeeded. */
export async function runInstaller(program: string, args: string[]): Promise<boolean> {
  // What root installs under a strict mask could not be run by another user.
  const mask = process.umask(0o022);
  const child = spawn(program, args, { stdio: ['ignore', 2, 2] });
  process.umask(mask);
  return once(child, 'exit').then(
    ([status]) => status === 0,
    () => false,
  );
}
