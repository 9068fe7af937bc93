import fs from 'node:fs';
import path from 'node:path';
import { SetupError } from '@scorebook/settings';
import { cachedFolders, installFromCondaForge } from './conda-forge';
import { notice } from './notice';
import { describeNeed, type Need, Programs } from './programs';
import { searchPath } from './search-path';
import { adviceOnInstalling, installSystemPackage } from './system-package';

/** A folder, and the names of the installations in it. */
const USUAL_PLACES: [string, RegExp][] = [
  ['/usr/lib/postgresql', /^\d+$/],
  ['/usr', /^pgsql-\d+$/],
  ['/usr/local', /^pgsql$/],
  ['/usr/libexec', /^postgresql\d+$/],
  ['/opt/homebrew/opt', /^postgresql(@\d+)?$/],
  ['/usr/local/opt', /^postgresql(@\d+)?$/],
  ['/home/linuxbrew/.linuxbrew/opt', /^postgresql(@\d+)?$/],
  ['/Applications/Postgres.app/Contents/Versions', /^\d+$/],
  [path.join(process.env.ProgramFiles ?? 'C:\\Program Files', 'PostgreSQL'), /^\d+$/],
];

export async function findOrInstallPrograms(need: Need, postgresBin: string | undefined): Promise<Programs> {
  if (postgresBin !== undefined) return programsIn(postgresBin, need);
  const search = () => Programs.among([...searchPath(), ...usualFolders(), ...cachedFolders()], need);
  let programs = search();
  if (programs) return programs;

  notice(`Scorebook needs ${describeNeed(need)}, and found none on this machine.`);
  for (const install of [installFromCondaForge, installSystemPackage]) {
    await install(need);
    programs = search();
    if (programs) return programs;
  }
  const otherwise =
    need.major === undefined
      ? 'Or set DATABASE_URL to use a server elsewhere.'
      : 'The record book is whole, but only the version that made it can open it. To move to a newer one, see "Moving to a newer PostgreSQL" in docs/running.md.';
  throw new SetupError(`${adviceOnInstalling(need)}\n${otherwise}`);
}

function programsIn(postgresBin: string, need: Need): Programs {
  const programs = Programs.among([postgresBin], need);
  if (programs) return programs;
  const runnable = need.account ? ', where users other than root can run them' : '';
  throw new SetupError(
    `SCOREBOOK_PG_BIN (${postgresBin}) must hold postgres, initdb and pg_ctl from ${describeNeed(need)}${runnable}.`,
  );
}

function usualFolders(): string[] {
  return USUAL_PLACES.flatMap(([place, installation]) =>
    namesIn(place)
      .filter((name) => installation.test(name))
      .sort((a, b) => b.localeCompare(a, 'en', { numeric: true }))
      .flatMap((name) => [path.join(place, name, 'bin'), path.join(place, name)]),
  );
}

function namesIn(folder: string): string[] {
  try {
    return fs.readdirSync(folder);
  } catch {
    return [];
  }
}
