import fs from 'node:fs';
import path from 'node:path';
import { sharedServer } from '../support/club';
import { scratchFolder } from '../support/postgres';
import { Scorebook } from '../support/scorebook';

const club = sharedServer();

const post = async (route: string, body?: object) => (await club.request('POST', route, { body })).body;

beforeAll(() => club.send('RecordGameResult', { players: ['Ann'], scores: [150] }));

it('makes, lists and revokes keys', async () => {
  const made = await post('/v1/keys', { name: 'Lane 1', role: 'scorer' });
  expect(made).toEqual({ name: 'Lane 1', role: 'scorer', key: expect.stringMatching(/^sb_/) });
  expect(await club.get('/v1/me', made)).toMatchObject({ name: 'Lane 1', role: 'scorer' });
  expect((await club.request('DELETE', '/v1/keys/lane%201')).body.revokedAt).not.toBeNull();
  expect((await club.request('GET', '/v1/me', made)).status).toBe(401);
  expect((await club.get('/v1/keys')).items).toEqual(
    JSON.parse(await club.output('keys', 'list', '--format', 'json')),
  );

  expect(await post('/v1/keys', { name: 'LANE 1', role: 'viewer' })).toMatchObject({ status: 409 });
  expect(await post('/v1/keys', { name: 'Lane 2', role: 'owner' })).toMatchObject({ status: 400 });
  expect((await club.request('DELETE', '/v1/keys/admin')).status).toBe(403);
  expect((await club.request('DELETE', '/v1/keys/nobody')).status).toBe(404);
});

it('verifies for several at once, and against a checkpoint', async () => {
  const checkpoint = await club.get('/v1/audit/checkpoint');
  const verify = (body?: object) => post('/v1/audit/verify', body);
  const sound = { ok: true, events: 2, checkpoint, fault: null };
  expect(
    await Promise.all([
      verify(),
      verify({ checkpoint: { ...checkpoint, position: 1 } }),
      verify({ checkpoint }),
    ]),
  ).toEqual([
    sound,
    { ...sound, ok: false, fault: expect.stringContaining("Event 1 does not have the checkpoint's hash") },
    sound,
  ]);
  expect(await verify({ checkpoint: { position: 1, hash: 'x' } })).toMatchObject({
    status: 400,
    errors: [{ field: 'checkpoint.hash' }],
  });
});

it('gives a backup that restores', async () => {
  const { bytes, headers } = await club.request('GET', '/v1/backup');
  expect(headers.get('content-disposition')).toMatch(/^attachment; filename="scorebook-[\d-]{10}\.backup"$/);
  const file = path.join(scratchFolder(), 'club.backup');
  fs.writeFileSync(file, bytes);
  expect(await (await Scorebook.empty()).output('restore', file)).toMatch(/^Restored and verified 2 events/);
});

it('makes no backups by itself with DATABASE_URL alone', async () => {
  expect(await club.get('/v1/backups')).toEqual({ folder: null, items: [], lastError: null });
});

it('cuts off a download that fails part-way', async () => {
  await club.sql('ALTER TABLE internal.receipts RENAME TO mislaid');
  await expect(club.request('GET', '/v1/backup')).rejects.toThrow();
  await club.sql('ALTER TABLE internal.mislaid RENAME TO receipts');
});

it('names a fault, and gives no backup that could not be restored', async () => {
  await club.sql("UPDATE internal.player_names SET name = 'Bob'");
  expect(await post('/v1/audit/verify')).toMatchObject({
    ok: false,
    events: 2,
    fault: expect.stringMatching(/name/),
  });
  expect((await club.request('GET', '/v1/backup')).body).toMatchObject({ status: 422, code: 'not-verified' });
});
