import fs from 'node:fs';
import path from 'node:path';
import { scratchFolder } from '../support/postgres';
import { Holder } from './holder';

const STARTED = 'PostgreSQL did not start: only a stand-in';
const POSTGRES_99 = `#!/bin/sh
[ "$1" = --version ] && echo 'postgres (PostgreSQL) 99.1' || echo 'FATAL:  only a stand-in'
`;
const INSTALL = `/bin/mkdir -p "$5/bin"
for program in postgres initdb pg_ctl; do /bin/cp "$STAND_IN" "$5/bin/$program"; done`;

/** A cluster made by a PostgreSQL that no machine has, and a search path holding only these shell scripts. */
function machineWith(installers: Record<string, string>) {
  const [data, bin, cache] = [scratchFolder(), scratchFolder(), scratchFolder()];
  const [calls, standIn] = [path.join(bin, 'calls'), path.join(bin, 'stand-in')];
  fs.mkdirSync(path.join(data, 'postgres'));
  fs.writeFileSync(path.join(data, 'postgres/PG_VERSION'), '99\n');
  fs.writeFileSync(path.join(data, 'postgres/scorebook.json'), '{"port":19147,"password":"unused"}');
  fs.writeFileSync(calls, '');
  fs.writeFileSync(standIn, POSTGRES_99, { mode: 0o755 });
  for (const [name, script] of Object.entries(installers)) {
    const logged = `#!/bin/sh\necho "${name} $*" >> '${calls}'\n${script}\n`;
    fs.writeFileSync(path.join(bin, name), logged, { mode: 0o755 });
  }
  const variables = { PATH: bin, CACHE_DIRECTORY: cache, STAND_IN: standIn, SCOREBOOK_PG_BIN: '' };
  return {
    prefix: path.join(cache, 'postgresql-99'),
    start: (more = {}) => new Holder(data, { ...variables, ...more }).url(),
    calls: () => fs.readFileSync(calls, 'utf8').split('\n').filter(Boolean),
  };
}

describe('a machine without the PostgreSQL that the cluster needs', () => {
  it('is told where to get it', async () => {
    await expect(machineWith({}).start()).rejects.toThrow(
      'Scorebook needs PostgreSQL 99, and found none on this machine.\n' +
        'SetupError: Install PostgreSQL 99 from https://www.postgresql.org/download/\nThe record book is whole',
    );
  });

  it('gets it from conda-forge alone, and only once', async () => {
    const machine = machineWith({ micromamba: INSTALL, 'apt-get': '' });
    await expect(machine.start()).rejects.toThrow(STARTED);
    await expect(machine.start()).rejects.toThrow(STARTED);
    expect(machine.calls()).toEqual([
      `micromamba create --yes --quiet --prefix ${machine.prefix} --override-channels --channel conda-forge postgresql=99`,
    ]);
  });

  it('lets other users run it, whatever the umask', async () => {
    const machine = machineWith({ micromamba: INSTALL });
    const NODE_OPTIONS = '--import=data:text/javascript,process.umask(0o077)';
    await expect(machine.start({ NODE_OPTIONS })).rejects.toThrow(STARTED);
    expect(fs.statSync(path.join(machine.prefix, 'bin/postgres')).mode & 0o777).toBe(0o755);
  });

  it('does not use an installation that was cut short', async () => {
    const machine = machineWith({ conda: `${INSTALL}\nexit 1` });
    await expect(machine.start()).rejects.toThrow('SetupError: Install PostgreSQL 99');
  });

  it('tries apt-get next, and ends with the command that would work', async () => {
    const machine = machineWith({ mamba: 'exit 1', 'apt-get': 'exit 100', sudo: 'shift; exec "$@"' });
    await expect(machine.start()).rejects.toThrow(
      /SetupError: .*own repository does: .*apt\.postgresql\.org\.sh && .*apt-get install -y postgresql-99`/,
    );
    expect(machine.calls().filter((call) => !call.startsWith('sudo -n '))).toEqual([
      expect.stringMatching(/^mamba create/),
      'apt-get update',
      'apt-get install -y postgresql-99',
    ]);
  });

  it('tries Homebrew', async () => {
    const machine = machineWith({ brew: 'exit 1' });
    await expect(machine.start()).rejects.toThrow('Install PostgreSQL 99 with `brew install postgresql@99`');
    expect(machine.calls()).toEqual(['brew install postgresql@99']);
  });

  it('installs nothing when SCOREBOOK_PG_BIN names the wrong folder', async () => {
    const machine = machineWith({ micromamba: INSTALL });
    await expect(machine.start({ SCOREBOOK_PG_BIN: scratchFolder() })).rejects.toThrow(
      /^SetupError: SCOREBOOK_PG_BIN .* must hold postgres, initdb and pg_ctl from PostgreSQL 99/,
    );
    expect(machine.calls()).toEqual([]);
  });
});
