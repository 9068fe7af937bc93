import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { DIST, SCOREBOOK } from './processes';

export const RELEASES = { first: '529ab2b', second: '20db792' } as const;

const ROOT = path.join(DIST, '..');

/** The program of an earlier release. It is built from the Git history, once. */
export function programOf(commit: string): string {
  const folder = path.join(ROOT, '.build/releases', commit);
  const program = path.join(folder, path.relative(ROOT, SCOREBOOK));
  if (fs.existsSync(program)) return program;
  const archive = `${folder}.tar`;
  fs.mkdirSync(folder, { recursive: true });
  execFileSync('git', ['archive', '--output', archive, commit], { cwd: ROOT });
  execFileSync('tar', ['-xf', archive], { cwd: folder });
  execFileSync(process.execPath, ['scripts/build.mjs'], { cwd: folder });
  return program;
}
