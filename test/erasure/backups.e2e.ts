import fs from 'node:fs';
import path from 'node:path';
import { scratchFolder } from '../support/postgres';
import { Scorebook } from '../support/scorebook';
import { until } from '../support/until';

const folder = scratchFolder();
let book: Scorebook;
let file: string;
let key: string;

const content = () => fs.readFileSync(file, 'utf8');
const section = (name: string, text = content()) =>
  text.split(`{"section":"${name}"}\n`)[1].split('{"section"')[0];

beforeAll(async () => {
  book = await Scorebook.serving();
  const players = ['Jo Quarrington', 'Wil', 'Bob'];
  await book.send('RegisterPlayer', { name: 'Wilhelmina' });
  key = await book.createKey('Quarrington', 'admin');
  await book.createKey('lost', 'viewer');
  await book.output('keys', 'revoke', 'lost');
  const result = { players, scores: [171, 150, 130], commandId: 'game-1' };
  const gameId = (await book.send('RecordGameResult', result, { key })).game.id;
  await book.send('CorrectGame', { gameId, player: 'Bob', score: 131, reason: 'jo had the printout' });
  await book.stop();
  book.env.SCOREBOOK_BACKUP_DIR = folder;
  await book.start();
  await until(async () => (await book.get('/v1/backups')).items.length > 0);
  file = path.join(folder, (await book.get('/v1/backups')).items[0].file);
});
afterAll(() => book.stop());

it('writes a daily backup again for each erasure, with its events as they were, and no other file', async () => {
  const before = content();
  const byHand = path.join(folder, 'scorebook-1999.backup');
  fs.copyFileSync(file, byHand);
  await book.send('ErasePlayer', { player: 'Jo Quarrington' });
  await until(() => !content().includes('Jo Quarrington'));
  await book.send('MergePlayers', { from: 'Wil', into: 'Wilhelmina' });
  await book.send('ErasePlayer', { player: 'Wil' });
  await until(() => !content().includes('Wil'));

  expect(section('events')).toBe(section('events', before));
  expect(JSON.parse(section('receipts')).request_digest).toBeNull();
  expect([fs.readFileSync(byHand, 'utf8'), fs.statSync(file).mode & 0o777]).toEqual([before, 0o600]);
});

it('restores it with those players erased, and its keys paused', async () => {
  const copy = await Scorebook.serving();
  try {
    await copy.output('restore', file);
    const { position, hash } = JSON.parse(content().split('\n')[0]).checkpoint;
    await copy.output('verify', '--checkpoint', `${position}:${hash}`);
    expect((await copy.get('/v1/players')).items.map(({ name }) => name).sort()).toEqual([
      'Bob',
      ...[1, 2, 3].map((number) => `Erased player ${number}`),
    ]);
    expect(JSON.stringify(await copy.get('/v1/audit/log'))).not.toMatch(/printout|quarrington/i);

    expect((await copy.get('/v1/keys')).items.filter(({ paused }) => paused)).toMatchObject([
      { name: 'Quarrington' },
    ]);
    expect((await copy.request('GET', '/v1/me', { key })).status).toBe(401);
    expect((await copy.request('POST', '/v1/keys/lost/resume')).status).toBe(403);
    expect((await copy.request('POST', '/v1/keys/quarrington/resume')).body.paused).toBe(false);
    expect((await copy.request('GET', '/v1/me', { key })).status).toBe(200);
  } finally {
    await copy.stop();
  }
});

it('leaves a damaged one as it is, and says that it holds the name', async () => {
  fs.writeFileSync(file, content().replace('"role":"viewer"', '"role":"scorer"'));
  const damaged = content();
  await book.send('ErasePlayer', { player: 'Bob' });
  await until(async () => (await book.get('/v1/backups')).lastError);
  expect((await book.get('/v1/backups')).lastError).toMatch(/backup still holds an erased name.*checksum/);
  expect(content()).toBe(damaged);
});
