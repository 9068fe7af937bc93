import fs from 'node:fs';
import path from 'node:path';
import { Listener } from '../support/listener';
import { scratchFolder } from '../support/postgres';
import { Scorebook } from '../support/scorebook';
import { until } from '../support/until';
import { frames, keyFor, withCaptains } from './captains';
import { competitionOn, line, outcome, reason } from './league';

let book: Scorebook;
let pubs: Awaited<ReturnType<typeof withCaptains>>;
const post = (route, body = {}) => book.request('POST', route, { body });
const statusOf = async (route, options) => (await book.request('GET', route, options)).status;

beforeAll(async () => {
  book = await Scorebook.serving({ SCOREBOOK_PUBLIC_URL: 'https://league.example/' });
  pubs = await withCaptains(book);
});
const others: Scorebook[] = [];
afterAll(() => Promise.all([book, ...others].map((each) => each.stop())));

it('stands for one player, and says whose captain they are', async () => {
  const [crown, , bell] = (await pubs.get()).entrants;
  expect(await book.get('/v1/me', pubs.keys.Annika)).toEqual({
    name: 'member-1',
    role: 'member',
    player: 'Annika',
    playerId: crown.players[0].id,
    captainOf: [{ competitionId: pubs.id, entrantId: crown.id }],
    publicUrl: 'https://league.example',
    today: expect.any(String),
  });
  expect((await book.get('/v1/me', pubs.keys.Bob)).captainOf).toEqual([]);
  expect((await book.get('/v1/me', pubs.keys.Fay)).captainOf).toMatchObject([{ entrantId: bell.id }]);
  expect(await book.output('keys', 'list')).toMatch(/member-1 .*Annika/);
});

it.each([
  [{ role: 'member' }, '400 invalid-request'],
  [{ role: 'member', player: 'Bob', name: 'Bob' }, '400 invalid-request'],
  [{ role: 'scorer', player: 'Bob', name: 'table' }, '400 invalid-request'],
  [{ role: 'scorer' }, '400 invalid-request'],
  [{ role: 'member', player: 'Nobody' }, '404 not-found'],
])('is not made from %j', async (body, refusal) => {
  expect(await outcome(post('/v1/keys', body))).toBe(refusal);
});

it('is forbidden a command that does not exist, alone or in a batch', async () => {
  const batch = { body: { commands: [{ type: 'SignCard' }] }, ...pubs.keys.Cy };
  expect(await outcome(book.attempt('SignCard', {}, pubs.keys.Cy))).toBe('403 forbidden');
  expect(await outcome(book.request('POST', '/v1/commands', batch))).toBe('403 forbidden');
  expect(await outcome(book.attempt('SignCard', {}))).toBe('404 not-found');
});

it("has its player's present name beside it in the feed", async () => {
  const league = await withCaptains(book, {}, [{ players: ['Una'] }, { players: ['Vic'] }]);
  const id = await league.next('Una', 'Vic');
  await league.submit('Una', id, { matches: [{ framesWon: [2, 0] }] });
  await book.send('CancelFixture', { fixtureId: id, reason });
  const { player } = await book.send('RenamePlayer', { player: 'Una', name: 'Una Vale' });
  const { items } = await book.get(`/v1/events?stream=${id}`);
  expect(items.map((event) => [event.player, event.playerId])).toEqual([
    [undefined, undefined],
    ['Una Vale', player.id],
    [undefined, undefined],
  ]);
  const stream = await Listener.to(book, `/v1/events/stream?stream=${id}`);
  await until(() => stream.messages.length === 3);
  stream.close();
  expect(JSON.stringify(stream.messages)).toContain('Una Vale');
});

it('finds nobody by an alias, and sees no group', async () => {
  await book.send('AddAlias', { player: 'Bob', name: '1234' });
  await book.send('AddToGroup', { player: 'Bob', group: 'Juniors' });
  for (const route of ['/v1/players/1234', '/v1/players/1234/overview', '/v1/fixtures?player=1234'])
    expect([await statusOf(route), await statusOf(route, pubs.keys.Cy)]).toEqual([200, 404]);
  for (const route of ['/v1/players', '/v1/players/Bob'])
    expect(JSON.stringify(await book.get(route, pubs.keys.Cy))).not.toMatch(/"1234"|Juniors/);
  expect(await statusOf('/v1/reports/snooker?group=Juniors', pubs.keys.Cy)).toBe(403);
});

it('follows a merge and an unmerge', async () => {
  await book.send('RegisterPlayer', { name: 'Anni' });
  const [key, fixtureId] = [await keyFor(book, 'Anni'), await pubs.next()];
  const submit = () => outcome(book.attempt('SubmitCard', { fixtureId, card: frames('70-20; 64-31') }, key));
  await book.send('MergePlayers', { from: 'Anni', into: 'Annika' });
  expect([(await book.get('/v1/me', key)).player, await submit()]).toEqual(['Annika', '200']);
  await book.send('UnmergePlayers', { player: 'Anni', reason });
  expect([(await book.get('/v1/me', key)).player, await submit()]).toEqual(['Anni', '403 forbidden']);
});

it("is made for all of a competition's captains who have none", async () => {
  const copy = await competitionOn(book, { sport: 'snooker', copyFrom: pubs.id }, [
    { name: 'Star', captains: ['Gus'] },
  ]);
  const { items } = (await post(`/v1/competitions/${copy.id}/captain-keys`)).body;
  const gus = items.at(-1);
  expect(items.map(({ player, key }) => [player, key])).toEqual([
    ['Annika', null],
    ['Cy', null],
    ['Dee', null],
    ['Fay', null],
    ['Gus', expect.any(String)],
  ]);
  expect(gus).toMatchObject({
    link: `https://league.example/me#key=${gus.key}`,
    entrants: [{ name: 'Star' }],
  });

  const cup = await competitionOn(book, { sport: 'snooker' }, [
    { from: { competitionId: copy.id, entrant: 'Star' } },
  ]);
  const [renewed] = JSON.parse(
    await book.output('keys', 'captains', cup.name, '--renew', '--format', 'json'),
  );
  expect(await book.get('/v1/me', renewed)).toMatchObject({ player: 'Gus' });
  await until(async () => (await statusOf('/v1/me', gus)) === 401);
});

it('gives a player their fixtures and tables in one answer', async () => {
  const rules = { games: 1, handicap: { basis: 200, percent: 100 }, enteringGames: 0 };
  const league = await withCaptains(book, { sport: 'bowling', rules }, [
    { name: 'Owls', players: ['Olga'] },
    { name: 'Hares', players: ['Hal'] },
  ]);
  const [played, waiting, overdue] = [await league.next(), await league.next(), await league.next()];
  const next = await league.fixture('Hares', 'Owls', '2099-01-01');
  expect((await book.get('/v1/players/Olga/overview')).entries[0].sharesPosition).toBe(true);
  const card = (score) => ({ home: [line('Olga', score)], away: [line('Hal', 100)] });
  await league.confirm('Hal', await league.submit('Olga', played, card(150)));
  await league.submit('Olga', waiting, card(151));
  expect(await book.get('/v1/players/Olga/overview', league.keys.Olga)).toMatchObject({
    entries: [
      {
        captain: true,
        entrants: 2,
        standing: { name: 'Owls', played: 1 },
        figures: { average: 150, handicap: 50 },
      },
    ],
    next: [{ id: next }],
    cards: [{ id: waiting }],
    overdue: [{ id: overdue }],
    results: [{ id: played }],
  });
  expect((await book.get('/v1/inbox')).overdue.map(({ id }) => id)).toEqual([overdue]);
  expect(await book.get('/v1/inbox?limit=0')).toEqual({
    counts: { disputed: 0, waiting: 2, overdue: 1 },
    disputed: [],
    waiting: [],
    overdue: [],
  });
});

it('keeps a player whom a key, a captaincy or a waiting card names when their import is undone', async () => {
  const content = 'Date,Home,Away,Frames\n2023-05-01,Keyed,Captain,72-31\n2023-05-02,Carded,Unused,73-31';
  const { importId } = await book.send('ImportResultSheet', { fileName: 'results.csv', content });
  await keyFor(book, 'Keyed');
  await pubs.send('ChangeEntrant', { entrant: 'Bell', captains: ['Captain'] });
  await pubs.submit('Annika', await pubs.next(), {
    matches: [{ players: ['Carded', 'Cy'], framesWon: [2, 0] }],
  });
  expect((await book.send('UndoImport', { importId, reason })).removedPlayers).toEqual(['Unused']);
});

it('is revoked by erasure, in the backups too, and its free text is withheld', async () => {
  const folder = scratchFolder();
  const club = await Scorebook.serving();
  others.push(club);
  const league = await withCaptains(club);
  const waiting = await league.submit('Annika', await league.next(), frames('70-20; 64-31'), {
    reason: 'Annika kept the card',
  });
  await league.answer('DisputeCard', 'Cy', waiting, { reason: 'Annika lost' });
  await club.stop();
  club.env.SCOREBOOK_BACKUP_DIR = folder;
  await club.start();
  const backups = () => fs.readdirSync(folder).filter((file) => file.endsWith('.backup'));
  await until(() => backups().length > 0);
  await club.stop();
  await club.output('send', 'ErasePlayer', '{"player": "Annika"}');

  const restored = await Scorebook.empty();
  others.push(restored);
  await restored.output('restore', path.join(folder, backups()[0]));
  await restored.output('keys', 'resume', '--all');
  for (const each of [club, restored]) {
    await each.start();
    expect((await each.request('GET', '/v1/me', league.keys.Annika)).status).toBe(401);
    const shown = [
      await each.get(`/v1/fixtures/${waiting.id}`, league.keys.Cy),
      await each.get('/v1/keys'),
      await each.get('/v1/events', { key: await each.createKey('screen', 'viewer') }),
      await each.get('/v1/audit/log'),
    ];
    expect(shown[0].submission.card.matches[0].players).toEqual(['Erased player 1', 'Cy']);
    expect(JSON.stringify(shown)).not.toMatch(/annika/i);
    expect(
      await outcome(
        each.request('POST', '/v1/keys', { body: { role: 'member', player: 'Erased player 1' } }),
      ),
    ).toBe('422 player-erased');
    await each.stop();
  }
});
