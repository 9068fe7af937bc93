import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { Settings } from '@scorebook/settings';
import { scratchFolder } from '../support/postgres';
import { describeWith } from '../support/programs';
import { DEPLOY, SETTINGS, deployed } from './deploy';

it('accepts the settings in deploy/, and listens where the Caddyfile looks', () => {
  const { host, port } = new Settings(SETTINGS);
  expect(deployed('Caddyfile')).toContain(`{$SCOREBOOK_UPSTREAM:${host}:${port}}`);
});

describeWith('systemd-analyze')('systemd', () => {
  it.each(['scorebook.service', 'scorebook-copy.service', 'scorebook-copy.timer'])(
    'has nothing to say against %s',
    (unit) => {
      const args = ['verify', '--recursive-errors=no', path.join(DEPLOY, unit)];
      expect(spawnSync('systemd-analyze', args, { encoding: 'utf8' })).toMatchObject({
        status: 0,
        stderr: '',
      });
    },
  );
});

describeWith('rsync')('The nightly copy', () => {
  /** Runs the unit's commands as systemd would: split at spaces, and then filled in. */
  function copy(from: string, to: string) {
    const settings: Record<string, string> = { SCOREBOOK_BACKUP_DIR: from, COPY_BACKUPS_TO: to };
    for (const line of deployed('scorebook-copy.service').match(/(?<=^ExecStart(Pre)?=).*/gm) ?? []) {
      const [program = '', ...args] = line
        .split(' ')
        .map((word) => word.replace(/\$\{(\w+)\}/, (_, name) => settings[name] ?? ''));
      execFileSync(program, args, { cwd: scratchFolder() });
    }
  }

  it('takes whole backups, again when they are rewritten, and deletes none', () => {
    const [here, there] = [scratchFolder(), scratchFolder()];
    const write = (file: string, text: string) =>
      fs.writeFileSync(path.join(here, file), text, { mode: 0o600 });
    write('scorebook-1.backup', 'Ann');
    write('scorebook-2.backup', 'Ann, Bob');
    write('.scorebook-0123456789ab.partial', 'Ann, B');
    copy(here, there);
    fs.rmSync(path.join(here, 'scorebook-1.backup'));
    write('scorebook-2.backup', 'Ann, ...');
    copy(here, there);

    expect(fs.readdirSync(there)).toEqual(['scorebook-1.backup', 'scorebook-2.backup']);
    const rewritten = path.join(there, 'scorebook-2.backup');
    expect([fs.readFileSync(rewritten, 'utf8'), fs.statSync(rewritten).mode & 0o777]).toEqual([
      'Ann, ...',
      0o600,
    ]);
  });

  it('fails if it has nowhere to go', () => {
    expect(() => copy(scratchFolder(), '')).toThrow('/usr/bin/test');
  });
});
