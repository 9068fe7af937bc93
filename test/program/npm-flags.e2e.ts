import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { Command, Option } from 'commander';
import { refuseFlagsTakenByNpm } from '../../apps/cli/src/npm-flags';
import { folderOf } from '../support/club';
import { PROGRAM, ROOT, Scorebook } from '../support/scorebook';

const GAME = path.join(ROOT, 'examples/Game_2_2024_11_15');

let club: Scorebook;
let folder: string;

beforeAll(async () => {
  club = await Scorebook.empty();
  folder = folderOf({ 'package.json': JSON.stringify({ scripts: { start: `node "${PROGRAM}"` } }) });
  fs.copyFileSync(GAME, path.join(folder, 'Game_2_2024_11_15'));
});

const npmStart = (args: string) =>
  spawnSync('npm', ['start', '--silent', ...args.split(' ')], {
    cwd: folder,
    env: club.env,
    encoding: 'utf8',
  });

it.each([
  ['import Game_2_2024_11_15 --dry-run', '--dry-run'],
  ['import Game_2_2024_11_15 --dryrun', '--dry-run'],
  ['import Game_2_2024_11_15 --format json', '--format'],
  ['keys create table-1 --role scorer', '--role'],
])('refuses npm start %s', async (args, flag) => {
  expect(npmStart(args)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`npm took ${flag} for itself`),
  });
  expect(await club.head()).toBe(0);
});

it('takes flags that come after --', async () => {
  expect(npmStart('-- import Game_2_2024_11_15 --dry-run')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Sjaak'),
  });
  expect(await club.head()).toBe(0);
});

it('can tell when npm has taken any flag that a subcommand declares, and only then', () => {
  const sources = path.join(ROOT, 'apps/cli/src/subcommands');
  const declared = fs
    .readdirSync(sources)
    .flatMap(
      (file) => fs.readFileSync(path.join(sources, file), 'utf8').match(/(?<=ption\(\s*')--[a-z-]+/g) ?? [],
    );
  const cwd = folderOf({
    'package.json': '{ "scripts": { "start": "node env.js" } }',
    'env.js': 'console.log(JSON.stringify(process.env))',
  });
  const isRefused = (flag: string, env: NodeJS.ProcessEnv) => {
    const subcommand = new Command()
      .addOption(new Option(flag))
      .exitOverride()
      .configureOutput({ writeErr: () => undefined });
    try {
      refuseFlagsTakenByNpm(subcommand, [], env);
      return false;
    } catch {
      return true;
    }
  };
  const after = (...args: string[]) =>
    JSON.parse(spawnSync('npm', ['start', '--silent', ...args], { cwd, encoding: 'utf8' }).stdout);
  // npm hides its own `key` from scripts. The one subcommand with that flag requires it, and so refuses by itself.
  const [flags, plain] = [[...new Set(declared)].filter((flag) => flag !== '--key'), after()];
  expect(flags).toContain('--dry-run');
  expect(flags.filter((flag) => isRefused(flag, plain))).toEqual([]);
  // npm is slow to start, so it gets several at once, but none that begin alike and could be taken for each other.
  while (flags.length > 0) {
    const together = [...new Map(flags.map((flag) => [flag[2], flag])).values()];
    const env = after(...together.flatMap((flag) => [flag, '2']));
    expect(together.filter((flag) => !isRefused(flag, env))).toEqual([]);
    for (const flag of together) flags.splice(flags.indexOf(flag), 1);
  }
});
