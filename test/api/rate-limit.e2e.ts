import { setTimeout as sleep } from 'node:timers/promises';
import { Clock } from '../support/clock';
import { holdLock } from '../support/held-lock';
import { Scorebook } from '../support/scorebook';
import { until } from '../support/until';

const clock = new Clock();
const settings = { ...clock.env, SCOREBOOK_RATE_LIMIT: '3', SCOREBOOK_PUBLIC_READ: 'true' };
let book: Scorebook;

beforeAll(async () => (book = await Scorebook.serving(settings)));
beforeEach(() => clock.advance(61_000));
afterAll(() => book.stop());

async function statusesOf(count: number, options = {}, route = '/v1/me') {
  const statuses = [];
  while (statuses.length < count) statuses.push((await book.request('GET', route, options)).status);
  return statuses;
}

const forwardedFor = (address: string) => ({ key: null, headers: { 'x-forwarded-for': address } });

it('refuses what is past the limit, says when to come back, and writes nothing', async () => {
  expect(await statusesOf(3)).toEqual([200, 200, 200]);
  clock.advance(20_000);
  const refused = await book.attempt('RegisterPlayer', { name: 'Ann' });
  expect(refused.body).toMatchObject({
    status: 429,
    code: 'rate-limited',
    detail: 'The limit is 3 requests a minute. Try again in 40 s.',
  });
  expect(refused.headers.get('retry-after')).toBe('40');
  expect(await book.head()).toBe(0);
  clock.advance(40_000);
  expect(await statusesOf(1)).toEqual([200]);
});

it('counts each key apart, and apart from its address', async () => {
  const key = await book.createKey('screen', 'viewer');
  for (const options of [{ key: null }, {}, { key }])
    expect(await statusesOf(4, options)).toEqual([200, 200, 200, 429]);
});

it('counts wrong keys against their address', async () => {
  expect(await statusesOf(3, { key: 'wrong' })).toEqual([401, 401, 401]);
  expect(await statusesOf(1, { key: 'another' })).toEqual([429]);
});

it('makes no query for an unknown key that is past the limit', async () => {
  const unknown = { key: `sb_${'x'.repeat(43)}` };
  await statusesOf(3, unknown);
  // All the keys are read once a second, whoever asks. Just after that, only a look for this one could meet the lock.
  await until(async () => {
    await statusesOf(1, unknown);
    const lock = await holdLock(book, 'internal.api_keys');
    const statuses = await Promise.race([statusesOf(1, unknown), sleep(300)]);
    await lock.release();
    return statuses?.[0] === 429;
  });
});

it('asks for no more than a minute when the clock is set back', async () => {
  await statusesOf(3);
  clock.advance(-3_600_000);
  expect((await book.request('GET', '/v1/me')).headers.get('retry-after')).toBe('60');
  clock.advance(3_600_000);
});

it('never limits /health', async () => {
  expect(await statusesOf(5, { key: null }, '/health')).toEqual([200, 200, 200, 200, 200]);
});

it('believes X-Forwarded-For only from a trusted proxy', async () => {
  await statusesOf(3, forwardedFor('192.0.2.1'));
  expect(await statusesOf(1, forwardedFor('192.0.2.2'))).toEqual([429]);

  await book.stop();
  book.env.SCOREBOOK_TRUSTED_PROXIES = '127.0.0.1, 10.0.0.0/8';
  await book.start();
  expect(await statusesOf(4, forwardedFor('192.0.2.1'))).toEqual([200, 200, 200, 429]);
  expect(await statusesOf(1, forwardedFor('192.0.2.2'))).toEqual([200]);
});
