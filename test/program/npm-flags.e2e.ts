import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { folderOf } from '../support/club';
import { PROGRAM, ROOT, Scorebook } from '../support/scorebook';

const GAME = path.join(ROOT, 'examples/Game_2_2024_11_15');

let club: Scorebook;
let folder: string;

beforeAll(async () => {
  club = await Scorebook.empty();
  await club.output('keys', 'list');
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
  ['import Game_2_2024_11_15 --date=2024-01-01', '--date'],
  ['import Game_2_2024_11_15 --replace', '--replace'],
  ['backup club.backup --force', '--force'],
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
