import { buffer, json, text } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { LIMITS } from '@scorebook/refusal';
import { freePort } from '../../libs/database/src/cluster/address';
import { describeWith } from '../support/programs';
import { ADMIN_KEY, Scorebook } from '../support/scorebook';
import { until } from '../support/until';
import { Caddy } from './caddy';
import { SETTINGS } from './deploy';

const RATE_LIMIT = 20;
const AS_ADMIN = { authorization: `Bearer ${ADMIN_KEY}` };

describeWith('caddy')('Behind the Caddyfile', () => {
  let book: Scorebook, caddy: Caddy, publicUrl: string;

  beforeAll(async () => {
    publicUrl = `https://localhost:${await freePort()}`;
    book = await Scorebook.serving({
      SCOREBOOK_PUBLIC_URL: publicUrl,
      SCOREBOOK_TRUSTED_PROXIES: SETTINGS.SCOREBOOK_TRUSTED_PROXIES,
      SCOREBOOK_PUBLIC_READ: 'true',
      SCOREBOOK_RATE_LIMIT: String(RATE_LIMIT),
    });
    caddy = new Caddy(publicUrl, book.url);
    await caddy.ready();
  });

  afterAll(async () => {
    await caddy.stop();
    await book.stop();
  });

  async function upload(sheet: string) {
    const form = new FormData();
    form.append('file', new Blob([sheet]), 'scores.csv');
    const encoded = new Response(form);
    const response = await caddy.request('/v1/commands/ImportScoreSheet', {
      method: 'POST',
      headers: { ...AS_ADMIN, 'content-type': encoded.headers.get('content-type') ?? '' },
      body: Buffer.from(await encoded.arrayBuffer()),
    });
    return { status: response.statusCode, body: await json(response) };
  }

  it("a captain's link opens the app over HTTPS, and its key signs them in", async () => {
    const { competition } = await book.send('CreateCompetition', { name: 'Pubs', sport: 'snooker' });
    await book.send('AddEntrant', { competitionId: competition.id, players: ['Bob'] });
    const made = await book.request('POST', `/v1/competitions/${competition.id}/captain-keys`, { body: {} });
    const link = new URL(made.body.items[0].link);
    expect(link.origin).toBe(publicUrl);
    const page = await caddy.request(link.pathname);
    expect(page.headers['strict-transport-security']).toBe('max-age=31536000');
    const script = /src="([^"]+\.js)"/.exec(await text(page))?.[1] ?? '';
    const asset = await caddy.request(script, { headers: { 'accept-encoding': 'gzip' } });
    expect(gunzipSync(await buffer(asset))).toEqual((await book.request('GET', script)).bytes);

    const authorization = `Bearer ${link.hash.replace('#key=', '')}`;
    const me = await json(await caddy.request('/v1/me', { headers: { authorization } }));
    expect(me).toMatchObject({ role: 'member', player: 'Bob', publicUrl });
  });

  it.each([
    ['/v1/live', '"game"'],
    ['/v1/changes?of=game', '"changed"'],
    ['/v1/events/stream', 'GameStarted'],
  ])('%s is passed on as it comes', async (route, expected) => {
    const stream = await caddy.request(route, { headers: { ...AS_ADMIN, 'accept-encoding': 'gzip' } });
    let heard = '';
    stream.setEncoding('utf8').on('data', (piece) => (heard += piece));
    await book.send('StartGame', { players: ['Ann'] });
    const position = await book.head();
    await until(() => heard.includes(`id: ${position}\n`));
    expect(heard).toContain(expected);
    stream.destroy();
  });

  it('a sheet of 10 MB is imported, and a larger one is refused in words', async () => {
    const rows = Array.from({ length: 2_000 }, (_, row) => `2024-11-15,Dee,${row + 1},${100 + (row % 150)},`);
    const header = 'Date,Bowler,Game,Score,Remarks\n';
    const width = Math.floor((LIMITS.resultSheetBytes - header.length) / rows.length) - 1;
    const sheet = header + rows.map((row) => `${row.padEnd(width, 'x')}\n`).join('');
    const whole = sheet.padEnd(LIMITS.resultSheetBytes, '\n');
    expect(await upload(whole)).toMatchObject({ status: 200, body: { imported: 2_000 } });
    expect(await upload(`${whole}\n`)).toMatchObject({ status: 413, body: { code: 'limit-exceeded' } });
  });

  it('each visitor has a rate limit of their own, whoever they say they are', async () => {
    const statusFor = async (localAddress: string, claimed: string) =>
      (await caddy.request('/v1/me', { localAddress, headers: { 'x-forwarded-for': claimed } })).resume()
        .statusCode;
    for (let count = 1; count <= RATE_LIMIT; count++)
      expect(await statusFor('127.0.0.2', `192.0.2.${count}`)).toBe(200);
    expect(await statusFor('127.0.0.2', '192.0.2.99')).toBe(429);
    expect(await statusFor('127.0.0.3', '127.0.0.2')).toBe(200);
  });

  it("no name or key enters Caddy's log while Scorebook is away", async () => {
    await book.stop();
    expect((await caddy.request('/v1/players/Zebedee', { headers: AS_ADMIN })).resume().statusCode).toBe(502);
    await until(() => caddy.logged.includes('"status":502'));
    expect(caddy.logged).not.toMatch(new RegExp(`Zebedee|${ADMIN_KEY}`));
  });
});
