import fs from 'node:fs';
import path from 'node:path';
import { folderOf, gameOf, sharedServer } from '../support/club';
import { scratchFolder } from '../support/postgres';

const club = sharedServer();

const bowl = (...game: Parameters<typeof gameOf>) => club.send('ImportGameFile', gameOf(...game));

async function exportTo(folder: string): Promise<Record<string, string>> {
  await club.output('export', '--out', folder);
  return Object.fromEntries(
    fs.readdirSync(folder).map((name) => [name, fs.readFileSync(path.join(folder, name), 'utf8')]),
  );
}

const csv = (...rows: string[]) => `\uFEFF${['date,game,score,position', ...rows].join('\n')}\n`;

it("keeps each bowler's file up to date, and leaves other files alone", async () => {
  await bowl('2024-02-01', 2, { Ann: 70, Bob: 80, Cy: 10 });
  await bowl('2024-02-01', 1, { Ann: 60 });
  const folder = folderOf({ 'subs.csv': 'paid' });
  expect(await exportTo(folder)).toEqual({
    'Ann.csv': csv('2024-02-01,1,60,1', '2024-02-01,2,70,2'),
    'Bob.csv': csv('2024-02-01,2,80,1'),
    'Cy.csv': csv('2024-02-01,2,10,3'),
    'subs.csv': 'paid',
  });

  await bowl('2024-01-01', 1, { Bob: 5 });
  await club.send('RenamePlayer', { player: 'Ann', name: 'Ann Reed' });
  await club.send('ErasePlayer', { player: 'Cy' });
  expect(await exportTo(folder)).toEqual({
    'Ann Reed.csv': csv('2024-02-01,1,60,1', '2024-02-01,2,70,2'),
    'Bob.csv': csv('2024-01-01,1,5,1', '2024-02-01,2,80,1'),
    'Erased player 1.csv': csv('2024-02-01,2,10,3'),
    'subs.csv': 'paid',
  });
});

it('gives every name a file of its own, inside the folder', async () => {
  const long = '王'.repeat(99);
  const names = [
    '../up',
    '..',
    'a/b',
    'a\\b',
    'a%2Fb',
    'a_b',
    'CON',
    'nul.txt',
    'Jo',
    'Jo.',
    '-rf',
    `${long}甲`,
    `${long}乙`,
  ];
  for (const [index, name] of names.entries()) {
    const { player } = await club.send('RegisterPlayer', { name });
    await bowl('2020-01-01', index + 1, { [player.id]: 50 });
  }
  const parent = scratchFolder();
  const files = Object.entries(await exportTo(path.join(parent, 'bowlers')))
    .filter(([, content]) => content.includes('2020-01-01'))
    .map(([name]) => name);

  expect(fs.readdirSync(parent)).toEqual(['bowlers']);
  expect(new Set(files.map((name) => name.toLowerCase())).size).toBe(names.length);
  expect(
    files.filter((name) => /^[.-]|[\\:]|^(con|nul)\./i.test(name) || Buffer.byteLength(name) > 255),
  ).toEqual([]);
});

it('does not write through a link', async () => {
  await bowl('2021-01-01', 1, { Dee: 50 });
  const [folder, elsewhere] = [scratchFolder(), path.join(folderOf({ precious: 'kept' }), 'precious')];
  fs.symlinkSync(elsewhere, path.join(folder, 'Dee.csv'));
  expect(await club.run('export', '--out', folder)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('a link'),
  });
  expect(fs.readFileSync(elsewhere, 'utf8')).toBe('kept');
});

it("refuses to write over a file of the user's own that has a bowler's name", async () => {
  await bowl('2024-02-02', 1, { Solo: 50 });
  const folder = folderOf({ 'Solo.csv': 'my own notes' });
  const { status, stderr } = await club.run('export', '--out', folder);
  expect([status, stderr]).toEqual([1, expect.stringContaining('Solo.csv is not an export')]);
  expect(fs.readFileSync(path.join(folder, 'Solo.csv'), 'utf8')).toBe('my own notes');
});
