import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import readWorkbook from 'read-excel-file/node';
import { scratchFolder } from '../support/postgres';
import { PROGRAM, Scorebook } from '../support/scorebook';

let book: Scorebook;
beforeAll(async () => (book = await Scorebook.empty()));

const send = async (command: string, body: object) =>
  JSON.parse(await book.output('send', command, JSON.stringify(body)));

it('sends a body from an argument or from standard input', async () => {
  expect((await send('RegisterPlayer', { name: 'Ann' })).player.name).toBe('Ann');
  const { stdout } = spawnSync(process.execPath, [PROGRAM, 'send', 'RegisterPlayer', '--format', 'csv'], {
    env: book.env,
    input: '\ufeff{"name": "Bob"}\r\n',
    encoding: 'utf8',
  });
  expect(stdout).toContain('player.name,Bob');
  expect(await book.output('send', '--list')).toMatch(/^PotBall +scorer /m);
});

it.each([
  [['RegisterPlayer', '{name: Ann}'], 2, /must be JSON/],
  [['RegisterPlayer', '{"name": "Ann"}'], 1, /belongs to Ann/],
  [['PotRed', '{}'], 1, /no command named "PotRed"/],
])('refuses send %j', async (args, status, message) => {
  expect(await book.run('send', ...args)).toEqual({
    status,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});

it('voids a match or a game by its id alone', async () => {
  const { match } = await send('RecordMatchResult', { players: ['Ann', 'Bob'], framesWon: [3, 1] });
  expect(await book.output('void', match.id, '--reason', 'Twice')).toBe(`The match ${match.id} is void.\n`);
  const { game } = await send('RecordGameResult', { players: ['Ann'], scores: [150] });
  expect(
    JSON.parse(await book.output('void', game.id, '--reason', 'Twice', '--format', 'json')).game.status,
  ).toBe('void');
  expect(await book.run('void', game.players[0].id, '--reason', 'No')).toMatchObject({ status: 1 });
});

it('renames, merges, unmerges and lists players', async () => {
  await send('RegisterPlayer', { name: 'Anne' });
  await book.output('players', 'rename', 'Ann', 'Ann Archer');
  await book.output('players', 'alias', 'Bob', '101');
  expect(await book.output('players', 'merge', 'Anne', 'Ann')).toBe('Anne is merged into Ann Archer.\n');
  const listed = async () =>
    (await book.output('players', 'list', '--format', 'csv')).match(/^[AB].*(?=,,)/gm);
  expect(await listed()).toEqual(['Ann Archer,"Ann, Anne"', 'Bob,101']);
  await book.output('players', 'unmerge', 'Anne', '--reason', 'Two people');
  expect(await listed()).toEqual(['Ann Archer,Ann', 'Anne,', 'Bob,101']);
});

it("writes a query's rows to a file, and leaves the file alone if the query fails", async () => {
  const [csv, xlsx] = ['rows.csv', 'rows.xlsx'].map((name) => path.join(scratchFolder(), name));
  const query = "SELECT '=1+1' AS sum, 2.5 AS half";
  for (const out of [csv, xlsx]) await book.output('sql', query, '--out', out);
  expect((await book.run('sql', 'SELECT nothing', '--out', csv)).status).toBe(1);
  expect(fs.readFileSync(csv, 'utf8')).toBe("\ufeffsum,half\n'=1+1,2.5\n");
  expect((await readWorkbook(xlsx))[0].data).toEqual([
    ['sum', 'half'],
    ['=1+1', 2.5],
  ]);
  expect((await book.run('sql', 'SELECT generate_series(1, 1000000)', '--out', xlsx)).stderr).toMatch(
    /at most 250,000 cells/,
  );
});
