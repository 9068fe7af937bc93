import { Lanes } from '../support/lanes';
import { Listener, positions } from '../support/listener';
import { type OwnCluster, startOwnCluster } from '../support/postgres';
import { Scorebook } from '../support/scorebook';
import { until } from '../support/until';

const UNAVAILABLE = { status: 503, code: 'database-unavailable' };
let cluster: OwnCluster;
let book: Scorebook;
let lanes: Lanes | undefined;

beforeAll(async () => {
  cluster = await startOwnCluster();
  book = await new Scorebook(cluster.url).spawn();
});
afterEach(() => lanes?.abandon());
afterAll(async () => {
  await book.stop('SIGKILL');
  await cluster.stop();
});

const health = async () => (await book.request('GET', '/health', { key: null })).status;

it('answers 503 while PostgreSQL is down, and recovers by itself with nothing lost or doubled', async () => {
  const key = await book.createKey('screen', 'viewer');
  const stream = await Listener.to(book, '/v1/events/stream', { key });
  lanes = new Lanes([book]);
  for (let crashes = 0; crashes < 2; crashes++) {
    await lanes.play();
    await until(async () => (await health()) === 200);
    await cluster.crash();

    expect(await health()).toBe(503);
    expect((await book.attempt('RegisterPlayer', { name: 'Ann' })).body).toMatchObject(UNAVAILABLE);
    for (const route of ['/v1/players', '/v1/bowling/games', '/v1/reports/awards', '/v1/events', '/v1/live'])
      expect((await book.request('GET', route)).body).toMatchObject(UNAVAILABLE);
    // A key that cannot be checked is not thereby a wrong one.
    const unchecked = await book.request('GET', '/v1/me', { key: `sb_${String(crashes).repeat(43)}` });
    expect(unchecked.body).toMatchObject(UNAVAILABLE);
    await cluster.start();
  }
  await lanes.play();
  await lanes.closeAndCheck();
  expect(lanes.setbacks.unavailable).toBeGreaterThan(0);

  const head = await book.head();
  await stream.reach(head);
  stream.close();
  expect(stream.ids).toEqual(positions(1, head));
  expect(book.logged).not.toContain('"level":"error"');
});

it('is not healthy on a database that can only be read', async () => {
  const restartReadOnly = async (setting: string) => {
    await book.sql(`ALTER SYSTEM SET default_transaction_read_only = ${setting}`);
    await cluster.stop();
    await cluster.start();
  };
  await restartReadOnly('on');
  await until(async () => (await book.request('GET', '/v1/players')).status === 200);
  expect(await health()).toBe(503);
  expect((await book.attempt('RegisterPlayer', { name: 'Ann' })).body).toMatchObject(UNAVAILABLE);

  await restartReadOnly('off');
  await until(async () => (await health()) === 200);
  expect((await book.send('RegisterPlayer', { name: 'Ann' })).player.name).toBe('Ann');
});
