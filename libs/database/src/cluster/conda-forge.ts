import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { isRoot } from './account';
import { makeFolder } from './folders';
import { notice, reasonOf } from './notice';
import { type Need, OLDEST_MAJOR } from './programs';
import { isOnPath, runInstaller } from './search-path';
import { withFileLock } from './file-lock';

/** Marks a finished installation. It cannot be made elsewhere and renamed: its own path is written into it. */
const COMPLETE = '.complete';

export function cachedFolders(): string[] {
  const cache = cacheFolder();
  return (fs.existsSync(cache) ? fs.readdirSync(cache) : [])
    .map((name) => path.join(cache, name))
    .filter(isComplete)
    .map((prefix) => path.join(prefix, process.platform === 'win32' ? 'Library/bin' : 'bin'));
}

export async function installFromCondaForge({ major }: Need): Promise<void> {
  const conda = ['micromamba', 'mamba', 'conda'].find(isOnPath);
  if (!conda) return;
  const prefix = path.join(cacheFolder(), `postgresql-${major ?? 'newest'}`);
  const version = major === undefined ? `postgresql>=${OLDEST_MAJOR}` : `postgresql=${major}`;
  const source = ['--override-channels', '--channel', 'conda-forge'];
  try {
    await withFileLock(makeFolder(cacheFolder()), async () => {
      if (isComplete(prefix)) return;
      notice(`Installing conda-forge's PostgreSQL into ${prefix} with ${conda}…`);
      fs.rmSync(prefix, { recursive: true, force: true });
      if (await runInstaller(conda, ['create', '--yes', '--quiet', '--prefix', prefix, ...source, version])) {
        fs.writeFileSync(path.join(prefix, COMPLETE), '');
      }
    });
  } catch (error) {
    notice(`Could not install from conda-forge: ${reasonOf(error)}`);
  }
}

function isComplete(prefix: string): boolean {
  return fs.existsSync(path.join(prefix, COMPLETE));
}

function cacheFolder(): string {
  // systemd sets this for a service, which may have no home.
  if (process.env.CACHE_DIRECTORY) return path.resolve(process.env.CACHE_DIRECTORY);
  if (isRoot()) return '/var/cache/scorebook';
  const home = os.homedir();
  if (process.platform === 'darwin') return path.join(home, 'Library/Caches/scorebook');
  if (process.platform === 'win32') return path.join(process.env.LOCALAPPDATA || home, 'scorebook-cache');
  return path.join(process.env.XDG_CACHE_HOME || path.join(home, '.cache'), 'scorebook');
}
