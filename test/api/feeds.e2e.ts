import { once } from 'node:events';
import net from 'node:net';
import { Listener, positions } from '../support/listener';
import { ADMIN_KEY, Scorebook } from '../support/scorebook';
import { until } from '../support/until';

let book: Scorebook;
let other: Scorebook;

beforeAll(async () => {
  book = await Scorebook.empty();
  other = new Scorebook(book.databaseUrl, { SCOREBOOK_PUBLIC_READ: 'true' });
  await Promise.all([book.start(), other.start()]);
});
afterAll(() => Promise.all([book.stop(), other.stop()]));

const startGame = async () => (await book.send('StartGame', { players: ['Ann'] })).game.id;
const roll = async (gameId: string, pins: number) =>
  (await book.send('RollBall', { gameId, pins })).receipt.position;

describe('the feed', () => {
  it('is empty at first, at the checkpoint of zeros', async () => {
    expect(await book.get('/v1/events')).toEqual({ items: [] });
    expect(await book.get('/v1/audit/checkpoint')).toEqual({ position: 0, hash: '0'.repeat(64) });
  });

  it('gives each event whole, and no name', async () => {
    const { game, receipt } = await book.send('StartGame', { players: ['Ann'], playedOn: '2024-11-15' });
    const { items } = await book.get('/v1/events');
    expect(items[1]).toEqual({
      ...receipt,
      streamId: game.id,
      version: 1,
      type: 'GameStarted',
      schemaVersion: 1,
      data: { playerIds: [game.players[0].id], playedOn: '2024-11-15', number: null },
      occurredAt: items[1].recordedAt,
      recordedAt: expect.stringMatching(/^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z$/),
      recordedBy: 'admin',
    });
    expect(JSON.stringify(items)).not.toContain('Ann');
  });

  it('comes in pages of 100, or up to 1,000', async () => {
    const commands = Array(1_000).fill({ type: 'StartGame', players: ['Ann'] });
    await book.request('POST', '/v1/commands', { body: { commands } });
    const page = async (query) =>
      (await book.get(`/v1/events?${query}`)).items.map((event) => event.position);
    expect(await page('')).toEqual(positions(1, 100));
    expect(await page('limit=1000')).toEqual(positions(1, 1_000));
    expect(await page('limit=1000&after=1000')).toEqual([1_001, 1_002]);
    expect(await page('after=1002')).toEqual([]);
  });

  it("gives one stream's events, paged or as they come", async () => {
    const [mine, theirs] = [await startGame(), await startGame()];
    const stream = await Listener.to(other, `/v1/events/stream?stream=${mine}`);
    await roll(theirs, 1);
    await stream.reach(await roll(mine, 2));
    stream.close();
    const { items } = await book.get(`/v1/events?stream=${mine}`);
    expect(items).toMatchObject([{ type: 'GameStarted' }, { version: 2, data: { pins: 2 } }]);
    expect(stream.messages).toEqual(items.map((data) => ({ id: data.position, data })));
  });
});

describe('the event stream', () => {
  it('sends its headers at once, and starts after `after`', async () => {
    const head = await book.head();
    const stream = await Listener.to(book, `/v1/events/stream?after=${head}`);
    expect(stream.response.headers['content-type']).toMatch(/^text\/event-stream/);
    await startGame();
    await stream.reach(head + 1);
    stream.close();
    expect(stream.ids).toEqual([head + 1]);
  });

  it('resumes on either server without a gap or a repeat, while both write', async () => {
    let writing = true;
    const writers = [book, other, book, other].map(async (server) => {
      while (writing) await server.send('StartGame', { players: ['Ann'] });
    });
    const seen: number[] = [];
    const resume = async (server: Scorebook, position: number) => {
      const headers = { 'last-event-id': String(seen.at(-1) ?? 0) };
      const stream = await Listener.to(server, '/v1/events/stream?after=7', { headers });
      await stream.reach(position);
      stream.close();
      seen.push(...stream.ids);
    };
    try {
      for (const server of [book, other, book, other, book]) await resume(server, (await book.head()) + 10);
    } finally {
      writing = false;
    }
    await Promise.all(writers);
    await startGame();
    await resume(other, await book.head());
    expect(seen).toEqual(positions(1, await book.head()));
  });

  it('refuses a Last-Event-ID that is no position', async () => {
    const answer = await book.request('GET', '/v1/events/stream', { headers: { 'last-event-id': 'x' } });
    expect(answer.body).toMatchObject({ status: 400, errors: [{ field: 'Last-Event-ID' }] });
  });
});

it.each(['/v1/events/stream', '/v1/live'])(
  'ends HEAD %s, so that its connection can be used again',
  async (route) => {
    const socket = net.connect(Number(new URL(book.url).port), '127.0.0.1');
    let received = '';
    socket.on('data', (text) => (received += text));
    socket.write(`HEAD ${route} HTTP/1.1\r\nHost: club\r\nAuthorization: Bearer ${ADMIN_KEY}\r\n\r\n`);
    socket.write('GET /health HTTP/1.1\r\nHost: club\r\nConnection: close\r\n\r\n');
    await once(socket, 'close');
    expect(received).toMatch(/text\/event-stream.*"status":"ok"/s);
  },
);

describe('/v1/live', () => {
  const shows = (stream: Listener, condition) =>
    until(() => stream.messages.some(({ data }) => condition(data)));

  it('shows any frame or game as it changes, from another server and without a key', async () => {
    const stream = await Listener.to(other, '/v1/live', { key: null });
    const { frame } = await book.send('StartFrame', { players: ['Ann', 'Bob'] });
    const potted = await book.send('PotBall', { frameId: frame.id, colour: 'red' });
    const gameId = await startGame();
    await shows(stream, ({ game }) => game?.id === gameId);
    stream.close();
    expect(stream.messages.findLast(({ data }) => data.frame)?.data).toEqual({ frame: potted.frame });
  });

  it('shows only the one asked for, corrections included', async () => {
    const [mine, theirs] = [await startGame(), await startGame()];
    const stream = await Listener.to(book, `/v1/live?id=${mine}`);
    await roll(theirs, 1);
    await roll(mine, 2);
    await book.send('VoidGame', { gameId: mine, reason: 'Practice' });
    await shows(stream, ({ game }) => game.status === 'void');
    stream.close();
    expect(new Set(stream.messages.map(({ data }) => data.game.id))).toEqual(new Set([mine]));
  });

  it.each([
    ['when asked to', '&current=true', {}],
    ['on reconnecting', '', { 'last-event-id': '1' }],
  ])('begins with the present state %s', async (_when, query, headers) => {
    const gameId = await startGame();
    const position = await roll(gameId, 7);
    const stream = await Listener.to(other, `/v1/live?id=${gameId}${query}`, { headers });
    await stream.reach(position);
    stream.close();
    expect(stream.messages[0].data.game.players[0].rolls).toEqual([7]);
  });
});
