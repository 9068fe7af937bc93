import { once } from 'node:events';
import http from 'node:http';
import { post } from './post';

const receiver = http.createServer();
const MESSAGE = { id: 'msg_1', body: Buffer.from('{}') };

beforeAll(() => once(receiver.listen(0, '127.0.0.1'), 'listening'));
beforeEach(() =>
  jest.useFakeTimers({ now: Date.UTC(2024, 10, 15, 20), doNotFake: ['nextTick', 'setImmediate'] }),
);
afterEach(() => jest.useRealTimers());
afterAll(() => receiver.close().closeAllConnections());

async function answered(afterMs: number, status: number, headers = {}) {
  const webhook = {
    url: `http://127.0.0.1:${receiver.address().port}/`,
    secret: `whsec_${btoa('a secret')}`,
  };
  const posting = post(webhook, MESSAGE, new AbortController().signal);
  const [, response] = await once(receiver, 'request');
  jest.advanceTimersByTime(afterMs);
  response.writeHead(status, headers).end();
  return posting;
}

it('gives a receiver 30 seconds to answer', async () => {
  expect(await answered(29_999, 204)).toBeUndefined();
  expect(await answered(30_000, 204)).toEqual({ reason: 'The receiver did not answer within 30 seconds.' });
});

it.each([
  ['120', 120_000],
  ['Fri, 15 Nov 2024 20:05:00 GMT', 300_000],
  ['Fri, 15 Nov 2024 19:05:00 GMT', undefined],
  ['soon', undefined],
])('reads Retry-After: %s', async (header, waitMs) => {
  expect(await answered(0, 503, { 'retry-after': header })).toEqual({
    reason: 'The receiver answered 503.',
    waitMs,
  });
});
