import { execFile, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import https from 'node:https';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import ICAL from 'ical.js';
import { Webhook } from 'standardwebhooks';
import { competitionOn, reason } from '../competitions/league';
import { sharedServer } from '../support/club';
import { scratchFolder } from '../support/postgres';
import { ROOT, Scorebook } from '../support/scorebook';
import { until } from '../support/until';

const club = sharedServer();
const run = promisify(execFile);

it('has a calendar that ical.js follows through a move, a cancellation and a struck team', async () => {
  const name = 'Pubs; clubs, and Zoë’s \\ league';
  const teams = ['Rose, Crown', 'Anchor', 'Plough'].map((team) => ({ name: team }));
  const league = await competitionOn(club, { name, sport: 'snooker' }, teams);
  const ids = [
    await league.fixture('Rose, Crown', 'Anchor', '2031-01-06'),
    await league.fixture('Anchor', 'Rose, Crown', '2031-01-13'),
    await league.fixture('Plough', 'Anchor', '2031-01-20'),
  ];
  async function read() {
    const { bytes } = await club.request('GET', `/v1/competitions/${league.id}/calendar.ics`);
    const events = new ICAL.Component(ICAL.parse(String(bytes))).getAllSubcomponents('vevent');
    return ids.map((id) => {
      const event = new ICAL.Event(events.find((each) => each.getFirstPropertyValue('uid') === id));
      const { summary, description, sequence, startDate } = event;
      const status = event.component.getFirstPropertyValue('status');
      return { summary, description, sequence, status, day: startDate.toString() };
    });
  }
  const before = await read();
  expect(before[0]).toMatchObject({ summary: 'Rose, Crown v Anchor', description: name, day: '2031-01-06' });

  await club.send('MoveFixture', { fixtureId: ids[0], date: '2031-01-08' });
  await club.send('CancelFixture', { fixtureId: ids[1], reason });
  await league.send('WithdrawEntrant', { entrant: 'Plough', results: 'strike', reason });
  const after = await read();
  expect(after).toMatchObject([
    { day: '2031-01-08', status: 'CONFIRMED' },
    { day: '2031-01-13', status: 'CANCELLED' },
    { day: '2031-01-20', status: 'CANCELLED' },
  ]);
  expect(after.map(({ sequence }, index) => sequence > before[index].sequence)).toEqual([true, true, true]);
});

describe('LibreOffice', () => {
  beforeAll(async () => {
    // Saved by Calc 7.4. Its dates are real dates, and its last column and one score are formulas.
    const workbook = fs.readFileSync(path.join(ROOT, 'test/connecting/saved-by-libreoffice.xlsx'));
    expect((await club.upload('ImportScoreSheet', 'scores.xlsx', workbook)).status).toBe(200);
  });

  it('saves a workbook that is read as it was typed', async () => {
    expect((await club.get('/v1/reports/bowling?from=2024-03-05&to=2024-03-05')).players).toMatchObject([
      { name: 'Zoë de Vries', games: 3, totalPins: 480 },
      { name: 'Łukasz', games: 2, totalPins: 250 },
    ]);
  });

  const whereInstalled = spawnSync('which', ['soffice']).status === 0 ? it : it.skip;

  whereInstalled('opens our workbook, with a name like a formula as text', async () => {
    await club.send('RecordGameResult', { players: ['=1+1'], scores: [99], playedOn: '2024-03-06' });
    const folder = scratchFolder();
    const file = path.join(folder, 'report.xlsx');
    fs.writeFileSync(file, (await club.request('GET', '/v1/reports/bowling?year=2024&format=xlsx')).bytes);
    const profile = `-env:UserInstallation=${pathToFileURL(folder).href}`;
    const asUtf8 = 'csv:Text - txt - csv (StarCalc):44,34,76';
    await run('soffice', [profile, '--headless', '--convert-to', asUtf8, '--outdir', folder, file]);
    const rows = fs.readFileSync(path.join(folder, 'report.csv'), 'utf8').trim().split('\n').slice(1);
    expect(rows.map((row) => row.replaceAll('"', '').split(',').slice(0, 4))).toEqual([
      ['Zoë de Vries', '3', '480', '160.00'],
      ['Łukasz', '2', '250', '125.00'],
      ['=1+1', '1', '99', '99.00'],
    ]);
  });
});

it('posts to an HTTPS receiver only once its certificate is trusted', async () => {
  const [key, cert] = ['key.pem', 'cert.pem'].map((name) => path.join(scratchFolder(), name));
  const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=receiver';
  await run('openssl', [
    ...request.split(' '),
    '-addext',
    'subjectAltName=IP:127.0.0.1',
    '-keyout',
    key,
    '-out',
    cert,
  ]);
  const posts = [];
  const receiver = https.createServer(
    { key: fs.readFileSync(key), cert: fs.readFileSync(cert) },
    async (post, reply) => {
      posts.push({ body: await text(post), headers: post.headers });
      reply.end();
    },
  );
  await once(receiver.listen(0, '127.0.0.1'), 'listening');
  const book = await Scorebook.serving();
  try {
    const url = `https://127.0.0.1:${(receiver.address() as AddressInfo).port}/results`;
    const { secret } = (await book.request('POST', '/v1/webhooks', { body: { url } })).body;
    const { game } = await book.send('RecordGameResult', { players: ['Ann'], scores: [150] });
    await until(async () => /SELF_SIGNED/.test((await book.get('/v1/webhooks')).items[0].lastError));
    expect(posts).toEqual([]);

    await book.stop();
    book.env.NODE_EXTRA_CA_CERTS = cert;
    await book.spawn();
    await until(() => posts.length > 0);
    expect(JSON.stringify(new Webhook(secret).verify(posts[0].body, posts[0].headers))).toContain(game.id);
  } finally {
    await book.stop();
    receiver.close().closeAllConnections();
  }
});
