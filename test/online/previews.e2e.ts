import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import { text } from 'node:stream/consumers';
import { withCaptains } from '../competitions/captains';
import { holdLock } from '../support/held-lock';
import { ROOT, Scorebook } from '../support/scorebook';

const SITE = 'https://league.example';
const ODD = `"><b>$& O'Dell`;
const PLAIN_PAGE = fs.readFileSync(`${ROOT}/dist/web/index.html`, 'utf8');

let book: Scorebook;
let pubs: Awaited<ReturnType<typeof withCaptains>>;
let played: string, waiting: string, annika: string;

beforeAll(async () => {
  book = await Scorebook.serving({ SCOREBOOK_PUBLIC_READ: 'true', SCOREBOOK_PUBLIC_URL: SITE });
  pubs = await withCaptains(book, { name: 'Pubs', sport: 'snooker', rules: { points: { frame: 1 } } }, [
    { name: 'Crown', players: ['Annika'], venue: 'The Crown', time: '20:00' },
    { name: ODD, players: ['Cy'] },
  ]);
  [played, waiting] = [await pubs.next(), await pubs.next()];
  await book.send('RecordSnookerCard', { fixtureId: played, matches: [{ frames: '72(50)-31; 66-48' }] });
  await pubs.submit('Annika', waiting, { matches: [{ frames: '61-20; 64-31' }] });
  annika = (await book.get('/v1/players/Annika')).id;
});
afterAll(() => book.stop());

/** Asked for under another host's name, which nothing may repeat. */
async function read(route: string): Promise<string> {
  const headers = { host: 'other.example', 'x-forwarded-host': 'other.example' };
  const [response] = await once(http.get(book.url + route, { headers, agent: false }), 'response');
  const body = await text(response);
  expect([response.statusCode, body.includes('other.example')]).toEqual([200, false]);
  return body;
}

async function previewOf(route: string) {
  const tags = (await read(route)).matchAll(/<meta property="og:(\w+)" content="([^"<>]*)" \/>/g);
  const unescaped = (content = '') => content.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
  return Object.fromEntries([...tags].map(([, property, content]) => [property, unescaped(content)]));
}

it.each(['/me', '/inbox', '/fixtures/1/card', '/competitions/1/captains'])(
  'serves the app at %s',
  async (page) => {
    expect(await read(page)).toBe(PLAIN_PAGE);
  },
);

describe("a link's preview", () => {
  it("has a fixture's score, with names as they are", async () => {
    expect(await previewOf(`/fixtures/${played}?wall`)).toEqual({
      type: 'website',
      site_name: 'Scorebook',
      title: `Crown 2–0 ${ODD}`,
      description: 'Pubs · 1 January 2024, 20:00 · The Crown',
      url: `${SITE}/fixtures/${played}`,
    });
  });

  it('has nothing of a card that waits', async () => {
    expect((await previewOf(`/fixtures/${waiting}`)).title).toBe(`Crown v ${ODD}`);
  });

  it('has the top of a table', async () => {
    expect(await previewOf(`/competitions/${pubs.id}`)).toMatchObject({
      title: 'Pubs',
      description: `1. Crown, 2 points · 2. ${ODD}, 0 points`,
    });
  });

  it("has a player's figures", async () => {
    expect(await previewOf(`/players/${annika}`)).toMatchObject({
      title: 'Annika',
      description: 'Snooker: won 2 of 2 frames · Highest break 50',
    });
  });

  it('is left out for what is not there, and while the database is slow', async () => {
    for (const page of [`/fixtures/${annika}`, `/players/${played}`, '/competitions/nothing'])
      expect(await read(page)).toBe(PLAIN_PAGE);
    const lock = await holdLock(book, 'projection.competitions');
    expect(await read(`/competitions/${pubs.id}`).finally(() => lock.release())).toBe(PLAIN_PAGE);
    expect(book.logged).toBe('');
  });
});

it("leads from a calendar's event to its fixture", async () => {
  for (const owner of [`competitions/${pubs.id}`, `players/${annika}`]) {
    const calendar = (await read(`/v1/${owner}/calendar.ics`)).replaceAll('\r\n ', '');
    expect(calendar).toContain(`URL;VALUE=URI:${SITE}/fixtures/${played}\r\n`);
  }
});

it('gives no address without SCOREBOOK_PUBLIC_URL', async () => {
  await book.stop();
  delete book.env.SCOREBOOK_PUBLIC_URL;
  await book.start();
  expect(Object.keys(await previewOf(`/fixtures/${played}`))).toEqual([
    'type',
    'site_name',
    'title',
    'description',
  ]);
  expect(await read(`/v1/competitions/${pubs.id}/calendar.ics`)).not.toContain('URL');
});

it('tells nothing of a private club', async () => {
  await book.stop();
  delete book.env.SCOREBOOK_PUBLIC_READ;
  await book.start();
  for (const page of [`/fixtures/${played}`, `/competitions/${pubs.id}`, `/players/${annika}`])
    expect(await read(page)).toBe(PLAIN_PAGE);
});
