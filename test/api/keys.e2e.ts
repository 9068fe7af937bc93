import { hash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { Listener } from '../support/listener';
import { ADMIN_KEY, Scorebook } from '../support/scorebook';
import { until } from '../support/until';

let book: Scorebook;
let key: string;

beforeAll(async () => {
  book = await Scorebook.serving();
  key = await book.createKey('table-3', 'scorer');
});
afterAll(() => book.stop());

async function everyRow(): Promise<string> {
  const rows =
    await book.sql(`SELECT query_to_xml(format('TABLE %I.%I', schemaname, tablename), true, true, '')
    FROM pg_tables WHERE schemaname NOT IN ('pg_catalog', 'information_schema')`);
  return JSON.stringify(rows);
}

it('names the key in each event that it causes', async () => {
  await book.send('StartFrame', { commandId: 'first', players: ['Ann', 'Bob'] }, { key });
  await book.send('RegisterPlayer', { name: 'Cy' });
  const { items } = await book.get('/v1/events');
  expect(items.map((event) => event.recordedBy)).toEqual(['table-3', 'table-3', 'table-3', 'admin']);
  expect(await book.get('/v1/me', { key })).toMatchObject({ name: 'table-3', role: 'scorer' });
});

it('stores only the hash, which is no key', async () => {
  const stored = await everyRow();
  expect(key).toMatch(/^sb_[\w-]{43}$/);
  expect(stored).toContain(hash('sha256', key));
  expect(stored).not.toContain(key.slice(3));
  expect(stored).not.toContain(ADMIN_KEY);
  expect((await book.request('GET', '/v1/me', { key: hash('sha256', key) })).status).toBe(401);
});

it('takes a key from the Authorization header alone', async () => {
  const status = async (route, headers = {}) =>
    (await book.request('GET', route, { key: null, headers })).status;
  expect(await status('/v1/me', { authorization: `bearer ${key}` })).toBe(200);
  expect(await status('/v1/me', { authorization: `Basic ${key}` })).toBe(401);
  expect(await status('/v1/me', { authorization: 'Bearer' })).toBe(401);
  expect(await status(`/v1/me?key=${key}`)).toBe(401);
});

it('stops a key revoked in any letter case, and ends its open streams and no others', async () => {
  const routes = ['/v1/events/stream', '/v1/live'];
  const streams = await Promise.all(routes.map((route) => Listener.to(book, route, { key })));
  const bystander = await Listener.to(book, '/v1/events/stream');
  await book.output('keys', 'revoke', 'Table-3');

  await until(() => streams.every((stream) => stream.ended));
  const refused = await book.attempt('RegisterPlayer', { name: 'Dee' }, { key });
  expect(refused.body).toMatchObject({ status: 401, code: 'unauthorised' });
  expect(refused.headers.get('www-authenticate')).toBe('Bearer');
  await bystander.reach((await book.send('RegisterPlayer', { name: 'Dee' })).receipt.position);
  bystander.close();
});

it.each(['TABLE-3', 'admin', 'command-line'])('never gives out the name %s again', async (name) => {
  expect(await book.run('keys', 'create', name, '--role', 'admin')).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining(`The name ${name} is taken.`),
  });
});

it('lists revoked keys too, without anything secret', async () => {
  expect(JSON.parse(await book.output('keys', 'list', '--format', 'json'))).toEqual([
    {
      name: 'table-3',
      role: 'scorer',
      createdAt: expect.any(String),
      revokedAt: expect.any(String),
      paused: false,
    },
  ]);
});

it('says so when there is no such key to revoke', async () => {
  expect(await book.run('keys', 'revoke', 'table-4')).toMatchObject({
    status: 1,
    stderr: 'No key is named table-4.\n',
  });
});

it('makes an admin key for its owner alone, when none is set', async () => {
  await book.stop();
  book.env.SCOREBOOK_ADMIN_KEY = '';
  await book.start();
  const file = path.join(book.env.SCOREBOOK_DATA_DIR, 'admin.key');
  expect(fs.statSync(file).mode & 0o777).toBe(0o600);
  expect(await book.get('/v1/me', { key: fs.readFileSync(file, 'utf8').trim() })).toMatchObject({
    role: 'admin',
  });
  expect((await book.request('GET', '/v1/me', { key: ADMIN_KEY })).status).toBe(401);
});
