import { once } from 'node:events';
import http from 'node:http';
import { holdLock } from '../support/held-lock';
import { Lanes } from '../support/lanes';
import { Listener } from '../support/listener';
import { ADMIN_KEY, Scorebook } from '../support/scorebook';
import { until } from '../support/until';

let book: Scorebook;
let lanes: Lanes | undefined;

beforeEach(async () => (book = await (await Scorebook.empty()).spawn()));
afterEach(async () => {
  await book.stop('SIGKILL');
  await lanes?.abandon();
});

/** Settles once the server has the request, which its 100 Continue shows. */
async function handOver(name: string) {
  const request = http.request(`${book.url}/v1/commands/RegisterPlayer`, {
    method: 'POST',
    agent: false,
    headers: { authorization: `Bearer ${ADMIN_KEY}`, expect: '100-continue' },
  });
  await once(request, 'continue');
  request.end(JSON.stringify({ name }));
  return { status: once(request, 'response').then(([response]) => response.resume().statusCode) };
}

it('finishes the commands in hand on SIGTERM, ends its streams, and exits with 0', async () => {
  const streams = [await Listener.to(book, '/v1/events/stream'), await Listener.to(book, '/v1/live')];
  const lock = await holdLock(book);
  const inHand = await Promise.all(['Ann', 'Bob', 'Cy'].map(handOver));
  await lock.awaited();
  const stopped = book.stop('SIGTERM');
  await until(() => streams.every((stream) => stream.ended));
  await lock.release();

  expect(await Promise.all(inHand.map(({ status }) => status))).toEqual([200, 200, 200]);
  expect(await stopped).toBe(0);
  expect(await book.head()).toBe(3);
});

it('exits on SIGTERM though its clients never pause', async () => {
  lanes = new Lanes([book]);
  await lanes.play();
  const stopped = book.stop('SIGTERM');
  await until(() => lanes.setbacks.unanswered);
  book.url = '';
  expect(await stopped).toBe(0);
  await book.start();
  await lanes.closeAndCheck();
});
