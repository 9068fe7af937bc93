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
    headers: { authorization, ...(key && { 'idempotency-key': String(key) }) },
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

function start(example: string, args: string[], { input = '', key = ADMIN_KEY, env = {} } = {}) {
  const SCOREBOOK_URL = `http://127.0.0.1:${(network.address() as AddressInfo).port}`;
  const child = spawn(process.execPath, [path.join(ROOT, 'examples', example), ...args], {
    cwd,
    env: { ...process.env, SCOREBOOK_URL, SCOREBOOK_KEY: key, ...env },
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

it('post-results records each game once, though answers are lost and it is run twice', async () => {
  const head = await book.head();
  for (const run of [['answer lost', 'none', 'unavailable'], []]) {
    mishaps = run;
    const input = 'Ann=171, Bob=150\nAnn=188, Bob=203\n';
    expect(await start('post-results.mjs', ['7', '2024-11-15'], { input }).ended).toMatchObject({
      status: 0,
      stdout: 'Game 1: Ann\nGame 2: Bob\n',
    });
  }
  expect(await book.head()).toBe(head + 2);
  expect(await start('post-results.mjs', ['8', '2024-11-15'], { input: 'Ann=301' }).ended).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^Game 1: scores/),
  });
});

it('receive-webhooks prints what Scorebook signed, and refuses anything else', async () => {
  // A webhook needs the receiver's address, and the receiver its secret, so a free port is found first.
  const probe = http.createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  const url = `http://127.0.0.1:${port}/`;
  const { secret } = (await book.request('POST', '/v1/webhooks', { body: { url } })).body;
  const { child, printed } = start('receive-webhooks.mjs', [String(port)], {
    env: { WEBHOOK_SECRET: secret },
  });
  try {
    await until(() => printed.stdout);
    expect((await fetch(url, { method: 'POST', body: '{"highlights": []}' })).status).toBe(400);
    const { game } = await book.send('RecordGameResult', { players: ['Ann'], scores: [212] });
    await until(() => printed.stdout.includes('212'));
    expect(printed.stdout).toBe(
      `Receiving on ${url}\ngame ${game.id} is finished\n  two-hundred: Ann, 212\n`,
    );
  } finally {
    child.kill();
  }
});
