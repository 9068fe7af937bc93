import { spawn } from 'node:child_process';
import { once } from 'node:events';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { scratchFolder } from '../support/postgres';
import { ADMIN_KEY, ROOT, Scorebook } from '../support/scorebook';
import { until } from '../support/until';

let book: Scorebook;
let mishaps: ('answer lost' | 'unavailable' | 'none')[] = [];
const cwd = scratchFolder();

/** Stands between an example and the server, as a poor network would. */
const network = http.createServer(async (request, response) => {
  const mishap = mishaps.shift();
  if (mishap === 'unavailable') return response.writeHead(503, { 'retry-after': '1' }).end('Not JSON');
  const { authorization, 'idempotency-key': key = '' } = request.headers;
  const answer = await book.request(request.method, request.url, {
    body: request.method === 'POST' ? await buffer(request) : undefined,
    headers: { authorization, 'idempotency-key': String(key) },
  });
  return mishap === 'answer lost' ? response.destroy() : response.writeHead(answer.status).end(answer.bytes);
});

beforeAll(async () => {
  book = await Scorebook.serving();
  await once(network.listen(0, '127.0.0.1'), 'listening');
});
afterAll(async () => {
  network.close().closeAllConnections();
  await book.stop();
});

function start(example: string, args: string[], { input = '', key = ADMIN_KEY } = {}) {
  const SCOREBOOK_URL = `http://127.0.0.1:${(network.address() as AddressInfo).port}`;
  const child = spawn(process.execPath, [path.join(ROOT, 'examples', example), ...args], {
    cwd,
    env: { ...process.env, SCOREBOOK_URL, SCOREBOOK_KEY: key },
  });
  const printed = { stdout: '', stderr: '' };
  child.stdout.on('data', (text) => (printed.stdout += text));
  child.stderr.on('data', (text) => (printed.stderr += text));
  child.stdin.end(input);
  return { child, printed, ended: once(child, 'close').then(([status]) => ({ status, ...printed })) };
}

it('send-rolls records each ball once, though answers are lost', async () => {
  mishaps = ['answer lost', 'none', 'answer lost', 'unavailable', 'none', 'answer lost'];
  const { status, stdout } = await start('send-rolls.mjs', ['Ann'], { input: '10\n'.repeat(12) }).ended;
  expect(status).toBe(0);
  expect(stdout).toMatch(/^Ann 10\nAnn 30\nAnn 60\n.*Ann 300\nResult: Ann\n$/s);
  expect(await book.head()).toBe(14);
});

it('send-rolls stops at a refusal, and says why', async () => {
  expect(await start('send-rolls.mjs', ['Ann'], { input: '8\n7\n1\n' }).ended).toEqual({
    status: 1,
    stdout: 'Ann 8\n',
    stderr: 'Max pins exceeded: 7 cannot fall with 2 standing.\n',
  });
});

it('follow-feed goes on from its place, through an outage', async () => {
  const head = await book.head();
  const first = await start('follow-feed.mjs', ['place', '--once']).ended;
  expect(first.stdout).toMatch(/^1 PlayerRegistered by admin\n2 GameStarted by admin\n/);
  expect(first.stdout.trim().split('\n')).toHaveLength(head);

  mishaps = ['answer lost', 'unavailable'];
  const { child, printed, ended } = start('follow-feed.mjs', ['place']);
  try {
    await until(() => mishaps.length === 0);
    await book.send('RegisterPlayer', { name: 'Bob' });
    await until(() => printed.stdout);
  } finally {
    child.kill();
  }
  expect((await ended).stdout).toBe(`${head + 1} PlayerRegistered by admin\n`);
});

it('follow-feed stops at a wrong key', async () => {
  expect(await start('follow-feed.mjs', ['place'], { key: 'wrong' }).ended).toMatchObject({
    status: 1,
    stderr: 'This key is not known, or has been revoked.\n',
  });
});
