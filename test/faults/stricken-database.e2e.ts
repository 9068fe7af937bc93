import { once } from 'node:events';
import net from 'node:net';
import path from 'node:path';
import { readAddress, urlOf } from '../../libs/database/src/cluster/address';
import { serverPidIn } from '../cluster/holder';
import { createDatabase, queryOnce, scratchFolder } from '../support/postgres';
import { Scorebook } from '../support/scorebook';
import { until } from '../support/until';

const UNAVAILABLE = { status: 503, code: 'database-unavailable' };

let book: Scorebook;
const health = async () => (await book.request('GET', '/health')).body;
const register = async (name: string) => (await book.attempt('RegisterPlayer', { name })).body;
const recovery = () => until(async () => (await health()).status === 'ok');

afterEach(() => book.stop('SIGKILL'));

describe('a private PostgreSQL that freezes', () => {
  let frozen: number[] = [];
  const thaw = () => frozen.splice(0).forEach((pid) => process.kill(pid, 'SIGCONT'));

  async function freeze() {
    const folder = String(book.env.SCOREBOOK_DATA_DIR);
    const sessions = await queryOnce<{ pid: number }>(
      urlOf(readAddress(path.join(folder, 'postgres')), 'postgres'),
      "SELECT pid FROM pg_stat_activity WHERE backend_type = 'client backend' AND pid <> pg_backend_pid()",
    );
    frozen = [Number(serverPidIn(folder)), ...sessions.map(({ pid }) => pid)].filter((pid) => {
      try {
        return process.kill(pid, 'SIGSTOP');
      } catch {
        // Its session has just ended.
        return false;
      }
    });
  }

  beforeEach(async () => {
    book = await new Scorebook('').spawn();
    await book.send('RegisterPlayer', { name: 'Ann' });
    await book.get('/v1/players');
    await freeze();
  });
  afterEach(thaw);

  it('gets 503 and a line in the log, and is used again once it thaws', async () => {
    const answers = await Promise.all([
      register('Bob'),
      book.request('GET', '/v1/players').then(({ body }) => body),
      health(),
    ]);
    expect(answers).toMatchObject([UNAVAILABLE, UNAVAILABLE, UNAVAILABLE]);
    // Not the far longer limit on a single query.
    expect(book.logged).toContain('PostgreSQL has stopped answering');
    thaw();
    await recovery();
    await book.send('RegisterPlayer', { name: 'Cy' });
    await until(() => book.logged.includes('The database is ready again'));
  });

  it('does not keep the server from stopping', async () => {
    const inHand = register('Bob').catch(() => undefined);
    await health();
    expect(await book.stop()).toBe(0);
    await inHand;
    expect(book.logged).toMatch(/Stopping without waiting|does not answer/);
    thaw();
    expect(await book.output('verify')).toMatch(/^Verified 1 event\./);
  });
});

it('says that the disk is full, and is not healthy until there is room', async () => {
  book = await Scorebook.serving();
  await book.sql(`CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE disk_full; END $$;
    CREATE TRIGGER no_room BEFORE INSERT ON log.events EXECUTE FUNCTION no_room()`);
  expect(await register('Ann')).toMatchObject({ status: 503, code: 'disk-full' });
  expect(await health()).toMatchObject({ status: 503, code: 'disk-full' });
  expect(book.logged).toContain("The database's disk is full");
  expect((await book.get('/v1/players')).items).toEqual([]);

  await book.sql('DROP TRIGGER no_room ON log.events');
  await recovery();
  await book.send('RegisterPlayer', { name: 'Ann' });
});

it('takes a Unix socket that has gone for an outage', async () => {
  const url = new URL(await createDatabase());
  const folder = scratchFolder();
  const sockets: net.Socket[] = [];
  const relay = net.createServer((near) => {
    const far = net.connect(Number(url.port || 5432), url.hostname);
    for (const socket of [near, far]) sockets.push(socket.on('error', () => undefined));
    near.pipe(far).pipe(near);
  });
  const listen = () => once(relay.listen(path.join(folder, '.s.PGSQL.5432')), 'listening');
  await listen();
  const DATABASE_URL = `postgresql://${url.username}:${url.password}@${url.pathname}?host=${folder}&port=5432`;
  book = await new Scorebook(url.href, { DATABASE_URL }).start();

  relay.close();
  for (const socket of sockets) socket.destroy();
  for (const name of ['Ann', 'Bob']) {
    expect(await register(name)).toMatchObject(UNAVAILABLE);
    expect((await book.request('GET', '/v1/players')).body).toMatchObject(UNAVAILABLE);
  }
  await listen();
  await recovery();
  relay.close();
});
