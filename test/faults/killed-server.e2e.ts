import { Lanes } from '../support/lanes';
import { Listener, positions } from '../support/listener';
import { createDatabase } from '../support/postgres';
import { Scorebook } from '../support/scorebook';
import { until } from '../support/until';

let one: Scorebook;
let other: Scorebook;
let lanes: Lanes | undefined;

beforeEach(async () => {
  // Without tables, so that two servers also race to make them.
  one = new Scorebook(await createDatabase());
  other = new Scorebook(one.databaseUrl);
});
afterEach(async () => {
  await Promise.all([one.stop('SIGKILL'), other.stop('SIGKILL')]);
  await lanes?.abandon();
});

/** Until it is started again the lanes find no server, not whichever has taken its port. */
async function kill(server: Scorebook) {
  server.server.kill('SIGKILL');
  server.url = '';
  await server.stop('SIGKILL');
}

it('loses no acknowledged command and applies none twice, when killed under load', async () => {
  lanes = new Lanes([await one.spawn()]);
  for (let kills = 0; kills < 3; kills++) {
    await lanes.play();
    await kill(one);
    await one.spawn();
  }
  await lanes.play();
  await lanes.closeAndCheck();
  expect(lanes.setbacks.unanswered).toBeGreaterThan(0);
});

it('shares a database between two servers, and carries on when one is killed', async () => {
  await Promise.all([one.spawn(), other.spawn()]);
  const stream = await Listener.to(one, '/v1/events/stream');
  lanes = new Lanes([one, other]);
  await lanes.play(300);
  expect(lanes.setbacks.unavailable).toBe(0);
  await kill(other);
  await lanes.play();
  await lanes.closeAndCheck();

  const head = await one.head();
  await stream.reach(head);
  expect(stream.ids).toEqual(positions(1, head));
  expect((await one.get('/v1/players')).items).toHaveLength(3);
});

it('judges a command by what the other server has written', async () => {
  await Promise.all([one.spawn(), other.spawn()]);
  const gameId = (await one.send('StartGame', { players: ['Ann'] })).game.id;
  for (const pins of [1, 2]) await one.send('RollBall', { gameId, pins });
  await other.send('RollBall', { gameId, pins: 8 });
  expect((await one.attempt('RollBall', { gameId, pins: 3 })).body.code).toBe('max-pins-exceeded');

  const sameOnBoth = (body) =>
    Promise.all([one, other].map((server) => server.attempt('RollBall', { gameId, ...body })));
  const [first, second] = await sameOnBoth({ pins: 1, commandId: 'ball-4' });
  expect(second.body).toEqual(first.body);
  const rivals = await sameOnBoth({ pins: 1, expectedVersion: 5 });
  expect(rivals.map(({ status }) => status).sort()).toEqual([200, 409]);

  const key = await one.createKey('lane-1', 'viewer');
  const statuses = () =>
    Promise.all([one, other].map(async (server) => (await server.request('GET', '/v1/me', { key })).status));
  expect(await statuses()).toEqual([200, 200]);
  await one.output('keys', 'revoke', 'lane-1');
  await until(async () => (await statuses()).every((status) => status === 401));
});
