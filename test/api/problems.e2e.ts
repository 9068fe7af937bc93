import { Scorebook } from '../support/scorebook';

const MEGABYTE = 1024 * 1024;
const ID = '5b0c7a52-0d1e-4c58-9a41-6f2d8c3e7b10';
const PERFECT = `Ann${',10'.repeat(12)}`;
let book: Scorebook;

beforeAll(async () => (book = await Scorebook.serving()));
afterAll(() => book.stop());

async function expectProblem(pending, status: number, code: string, more = {}) {
  const answer = await pending;
  expect(answer.body).toMatchObject({
    type: 'about:blank',
    title: expect.stringMatching(/\w/),
    status,
    code,
    detail: expect.stringMatching(/\w+ \w+/),
    ...more,
  });
  expect(answer.status).toBe(status);
  expect(answer.headers.get('content-type')).toMatch(/^application\/problem\+json/);
  expect(await book.head()).toBe(0);
}

const stating = (limit: string) => ({ detail: expect.stringContaining(limit) });

it.each([
  ['no body', undefined],
  ['an empty body', ''],
  ['broken JSON', '{"name": "Ann"'],
  ['null', 'null'],
  ['a list', '[]'],
  ['Latin-1', Buffer.from('{"name": "Zoë"}', 'latin1')],
  ['deep nesting', `{"name": ${'['.repeat(100_000)}${']'.repeat(100_000)}}`],
  ['a prototype', '{"name": "Ann", "__proto__": {"role": "admin"}}'],
])('refuses %s as malformed', (_what, body) =>
  expectProblem(book.attempt('RegisterPlayer', body), 400, 'invalid-request'),
);

it.each([
  ['StartFrame', { players: ['Ann', 'Bob'], table: 3 }, 'table'],
  ['StartFrame', { players: ['Ann', 'Bob'], reds: '6' }, 'reds'],
  ['StartFrame', { players: ['Ann', 'Bob'], reds: 16 }, 'reds'],
  ['StartFrame', { players: ['Ann', 'Bob'], frameId: '7' }, 'frameId'],
  ['StartGame', { players: ['Ann'], playedOn: '2023-02-29' }, 'playedOn'],
  ['StartGame', { players: ['Ann'], playedOn: '1899-12-31' }, 'playedOn'],
  ['StartGame', { players: ['Ann'], playedOn: '2999-01-01' }, 'playedOn'],
  ['StartGame', { players: ['Ann'], occurredAt: '2024-11-15 at eight' }, 'occurredAt'],
  ['StartGame', { players: ['Ann'], occurredAt: '2024-11-15T20:00:00' }, 'occurredAt'],
  ['RegisterPlayer', { name: 'A\0nn' }, 'name'],
  ['RegisterPlayer', { name: 'A'.repeat(101) }, 'name'],
  ['VoidGame', { gameId: ID, reason: 'x'.repeat(501) }, 'reason'],
  ['VoidGame', { gameId: ID, reason: '\ud800' }, 'reason'],
])('names the bad field (case %#)', (command, body, field) =>
  expectProblem(book.attempt(command, body), 400, 'invalid-request', {
    errors: [{ field, message: expect.stringContaining(field) }],
  }),
);

it.each([
  '/v1/players/%E0%A4',
  '/v1/players?limit=0',
  '/v1/players?limit=1&limit=2',
  '/v1/players?search=%00',
  '/v1/bowling/games?cursor=nonsense',
  '/v1/bowling/games?from=yesterday',
  '/v1/events?limit=1001',
  '/v1/events?after=-1',
  '/v1/events?after=99999999999999999999',
  '/v1/events?stream=7',
  '/v1/events?before=3',
  '/v1/events/stream?after=x',
  '/v1/live?id=7',
])('refuses GET %s as malformed', (route) =>
  expectProblem(book.request('GET', route), 400, 'invalid-request'),
);

it.each([
  ['GET', '/v1/darts'],
  ['GET', '/v1/snooker/frames/7'],
  ['GET', `/v1/snooker/frames/${ID}`],
  ['GET', `/v1/live?id=${ID}`],
  ['GET', '/v1/players/Nobody'],
  ['GET', '/v1/players/%00'],
  ['GET', `/v1/players/${'x'.repeat(3_000)}`],
  ['GET', '/assets/..%2F..%2Fpackage.json'],
  ['GET', '/v1/commands/PotBall'],
  ['POST', '/v1/commands/ThrowDart'],
  ['POST', '/v1/commands/constructor'],
  ['DELETE', '/v1/events'],
])('finds nothing at a bad address (case %#)', (method, route) =>
  expectProblem(book.request(method, route), 404, 'not-found'),
);

it('refuses an address too long for HTTP', () =>
  expectProblem(book.request('GET', `/v1/players?search=${'x'.repeat(20_000)}`), 431, 'limit-exceeded'));

it('registers nobody when a command is refused', async () => {
  await expectProblem(book.attempt('StartFrame', { players: ['Ann', 'ANN'] }), 422, 'same-player');
  await expectProblem(book.attempt('StartFrame', { players: ['Ann', ID] }), 404, 'not-found');
});

describe('a limit is stated', () => {
  const expectLimit = (pending, limit) => expectProblem(pending, 413, 'limit-exceeded', stating(limit));

  it('for a body', () => expectLimit(book.attempt('RegisterPlayer', { name: 'x'.repeat(MEGABYTE) }), '1 MB'));

  it('for a game file', () =>
    expectLimit(book.upload('ImportGameFile', 'Game_1_2024_11_15', 'x'.repeat(MEGABYTE + 1)), '1 MB'));

  it('for a result sheet, uploaded or in JSON', async () => {
    const content = 'x'.repeat(10 * MEGABYTE + 1);
    await expectLimit(book.upload('ImportResultSheet', 'league.csv', content), '10 MB');
    await expectLimit(book.attempt('ImportResultSheet', { fileName: 'league.csv', content }), '10 MB');
  });

  it("for a sheet's rows", () => {
    const content = `Date,Home,Away,Frames\n${'2024-11-05,A,B,72-31\n'.repeat(50_001)}`;
    return expectLimit(book.upload('ImportResultSheet', 'league.csv', content), '50,000');
  });

  it("for a file's players", () => {
    const content = Array.from({ length: 101 }, (_, index) => `No${index} ${PERFECT}`).join('\n');
    return expectLimit(book.upload('ImportGameFile', 'Game_1_2024_11_15', content), '100');
  });

  it('for a batch', () => {
    const commands = Array(1_001).fill({ type: 'RollBall', gameId: ID, pins: 0 });
    return expectLimit(book.request('POST', '/v1/commands', { body: { commands } }), '1,000');
  });
});

describe('an upload is refused', () => {
  const formOf = (...parts: string[]) => {
    const form = new FormData();
    for (const part of parts) form.append(part, new Blob([PERFECT]), 'Game_1_2024_11_15');
    return form;
  };
  const expectMalformed = (pending) => expectProblem(pending, 400, 'invalid-request');
  const multipart = (parameters: string) => ({
    headers: { 'content-type': `multipart/form-data${parameters}` },
  });

  it('without a file', () => expectMalformed(book.attempt('ImportGameFile', formOf())));
  it('in another part', () => expectMalformed(book.attempt('ImportGameFile', formOf('game'))));
  it('with two files', () => expectMalformed(book.attempt('ImportGameFile', formOf('file', 'file'))));
  it('with a stray file after it', () =>
    expectMalformed(book.attempt('ImportGameFile', formOf('file', 'other'))));
  it('by a command that takes none', () => expectMalformed(book.attempt('StartGame', formOf('file'))));
  it('as a batch', () => expectMalformed(book.request('POST', '/v1/commands', { body: formOf('file') })));
  it('without a boundary', () => expectMalformed(book.attempt('ImportGameFile', PERFECT, multipart(''))));

  it('when it is cut off', () => {
    const body = `--b\r\nContent-Disposition: form-data; name="file"; filename="Game_1_2024_11_15"\r\n\r\n${PERFECT}`;
    return expectMalformed(book.attempt('ImportGameFile', body, multipart('; boundary=b')));
  });

  it('with an unknown field', () =>
    expectMalformed(book.upload('ImportGameFile', 'Game_1_2024_11_15', PERFECT, { alley: '4' })));

  it('with each bad line', () =>
    expectProblem(
      book.upload('ImportGameFile', 'Game_1_2024_11_15', `${PERFECT}\nBob,8,7`),
      422,
      'invalid-file',
      {
        errors: [{ line: 2 }],
      },
    ));
});

// These write, so they come last.
it('reads JSON whatever it is labelled as, and after a byte order mark', async () => {
  const headers = { 'content-type': 'application/x-www-form-urlencoded' };
  expect((await book.send('RegisterPlayer', '\uFEFF{"name": "Ann"}', { headers })).player.name).toBe('Ann');
});

it('stops a game at 2,000 events, and still voids it', async () => {
  await book.send('StartGame', { gameId: ID, players: ['Ann'] });
  const roll = { type: 'RollBall', gameId: ID, pins: 1 };
  const commands = Array(500)
    .fill([roll, { type: 'UndoRoll', gameId: ID }])
    .flat();
  await book.request('POST', '/v1/commands', { body: { commands } });
  await book.request('POST', '/v1/commands', { body: { commands: commands.slice(0, -1) } });
  expect((await book.attempt('UndoRoll', { gameId: ID })).body).toMatchObject({
    status: 413,
    ...stating('2,000'),
  });
  expect((await book.send('VoidGame', { gameId: ID, reason: 'Full' })).game.version).toBe(2_001);
});
