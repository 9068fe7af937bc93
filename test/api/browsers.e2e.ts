import { Listener } from '../support/listener';
import { Scorebook } from '../support/scorebook';

const CLUB = 'https://club.example';
let book: Scorebook;

beforeAll(async () => {
  book = await Scorebook.serving({ SCOREBOOK_CORS_ORIGINS: `${CLUB}, http://screen.example:8080/` });
});
afterAll(() => book.stop());

const preflight = (origin: string) =>
  book.request('OPTIONS', '/v1/commands/PotBall', {
    key: null,
    headers: {
      origin,
      'access-control-request-method': 'POST',
      'access-control-request-headers': 'authorization,idempotency-key',
    },
  });

it.each([
  ['/frames/1?wall', true],
  ['/games/1?wall&embed', true],
  ['/competitions/1?embed', true],
  ['/frames/1?embed', false],
  ['/competitions/1', false],
  ['/start?embed&wall', false],
  ['/docs?embed', false],
])("lets the club's sites frame %s: %s", async (page, isAllowed) => {
  const { headers } = await book.request('GET', page, { key: null });
  expect([
    /frame-ancestors ([^;]*)/.exec(headers.get('content-security-policy'))[1],
    headers.get('x-frame-options'),
  ]).toEqual(isAllowed ? [`'self' ${CLUB} http://screen.example:8080`, null] : ["'self'", 'SAMEORIGIN']);
});

describe('security headers', () => {
  const expected = {
    'content-security-policy': expect.stringMatching(/default-src 'self'.*frame-ancestors 'self'/),
    'x-content-type-options': 'nosniff',
    'x-frame-options': 'SAMEORIGIN',
    'referrer-policy': 'no-referrer',
  };

  it.each([
    ['an answer', '/v1/players', {}],
    ['a refusal', '/v1/players', { key: null }],
    ['a page', '/docs', {}],
    ['a file', '/docs/swagger-ui.css', {}],
    ['an unknown address', '/nowhere', {}],
    ['an unreadable address', '/v1/players/%E0%A4', {}],
  ])('come with %s', async (_what, route, options) => {
    const { headers } = await book.request('GET', route, options);
    expect(Object.fromEntries(headers)).toMatchObject(expected);
    expect(headers.has('x-powered-by')).toBe(false);
  });

  it('come with a stream', async () => {
    const stream = await Listener.to(book, '/v1/live');
    stream.close();
    expect(stream.response.headers).toMatchObject({ ...expected, 'cache-control': 'no-store' });
  });

  it('keep records out of caches', async () => {
    expect((await book.request('GET', '/v1/players')).headers.get('cache-control')).toBe('no-store');
  });
});

describe('CORS', () => {
  it.each([CLUB, 'http://screen.example:8080'])('lets %s ask first, without a key', async (origin) => {
    const { status, headers } = await preflight(origin);
    expect(status).toBe(204);
    expect(Object.fromEntries(headers)).toMatchObject({
      'access-control-allow-origin': origin,
      'access-control-allow-methods': 'GET, HEAD, POST, DELETE',
      'access-control-allow-headers': 'authorization,idempotency-key',
    });
  });

  it('lets a named origin read answers, refusals and streams', async () => {
    const headers = { origin: CLUB };
    const allowed = { 'access-control-allow-origin': CLUB, 'access-control-expose-headers': 'retry-after' };
    for (const options of [{ headers }, { headers, key: null }])
      expect(Object.fromEntries((await book.request('GET', '/v1/me', options)).headers)).toMatchObject(
        allowed,
      );
    const stream = await Listener.to(book, '/v1/live', { headers });
    stream.close();
    expect(stream.response.headers).toMatchObject(allowed);
  });

  it.each(['https://other.example', 'http://club.example', `${CLUB}.other.example`, 'null'])(
    'allows %s nothing',
    async (origin) => {
      for (const { headers } of [
        await preflight(origin),
        await book.request('GET', '/v1/me', { headers: { origin } }),
      ])
        expect(headers.has('access-control-allow-origin')).toBe(false);
    },
  );

  it('allows no origin unless one is named', async () => {
    await book.stop();
    delete book.env.SCOREBOOK_CORS_ORIGINS;
    await book.start();
    expect((await preflight(CLUB)).headers.has('access-control-allow-origin')).toBe(false);
  });
});
