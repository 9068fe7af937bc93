import { once } from 'node:events';
import net, { type AddressInfo } from 'node:net';
import { Database, isOutage } from '@scorebook/database';
import { Settings } from '@scorebook/settings';
import { type OwnCluster, startOwnCluster } from '../support/postgres';
import { Scorebook } from '../support/scorebook';
import { until } from '../support/until';

/** How PostgreSQL says that it is ready again, outside any transaction. */
const COMMITTED = 'Z\0\0\0\x05I';

let cluster: OwnCluster;
let book: Scorebook;
let fault: 'none' | 'cut after the commit' | 'silent' = 'none';

/** Stands between the server and its database. */
const network = net.createServer((server) => {
  const database = net.connect(Number(new URL(cluster.url).port), '127.0.0.1');
  const cut = () => [server, database].forEach((socket) => socket.destroy());
  for (const socket of [server, database]) socket.setNoDelay().on('error', cut).on('close', cut);
  server.pipe(database);
  database.on('data', (bytes) => {
    if (fault === 'cut after the commit' && bytes.includes(COMMITTED)) cut();
    else if (fault !== 'silent') server.write(bytes);
  });
});

beforeAll(async () => {
  cluster = await startOwnCluster();
  await once(network.listen(0, '127.0.0.1'), 'listening');
  const url = new URL(cluster.url);
  url.port = String((network.address() as AddressInfo).port);
  book = await new Scorebook(cluster.url, { DATABASE_URL: url.href }).spawn();
});
afterAll(async () => {
  await book.stop('SIGKILL');
  network.close();
  await cluster.stop();
});

it('answers 503 when it cannot know whether a commit arrived, and the retry is not applied again', async () => {
  const gameId = (await book.send('StartGame', { players: ['Ann'] })).game.id;
  await book.send('RollBall', { gameId, pins: 1 });
  const roll = { gameId, pins: 2, commandId: 'ball-2' };
  fault = 'cut after the commit';
  expect((await book.attempt('RollBall', roll)).body).toMatchObject({
    status: 503,
    code: 'database-unavailable',
  });
  fault = 'none';
  expect(await book.head()).toBe(4);

  expect((await book.send('RollBall', { gameId, pins: 3 })).game.players[0].rolls).toEqual([1, 2, 3]);
  expect((await book.send('RollBall', roll)).receipt.position).toBe(4);
  expect(await book.head()).toBe(5);
});

it('is not healthy while the database is connected but silent', async () => {
  const health = async () => (await book.request('GET', '/health')).status;
  await until(async () => (await health()) === 200);
  fault = 'silent';
  expect(await health()).toBe(503);
  fault = 'none';
  await until(async () => (await health()) === 200);
});

it('gives up a read that a silent database leaves unanswered', async () => {
  const database = await Database.open(new Settings(book.env), 5_000);
  fault = 'silent';
  const error = await database.pool.query('SELECT 1').catch((failure) => failure);
  fault = 'none';
  await database.close();
  expect(isOutage(error)).toBe(true);
});
