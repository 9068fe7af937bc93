import { Scorebook } from '../support/scorebook';

let book: Scorebook;
let key: string;
let competitionId: string;
let copyId: string;

const teamsIn = ({ competition }) => competition.entrants.map(({ name }) => name).sort();

beforeAll(async () => {
  book = await Scorebook.serving();
  key = await book.createKey('screen', 'viewer');
  const create = async (body) =>
    (await book.send('CreateCompetition', { sport: 'bowling', ...body })).competition.id;
  competitionId = await create({ name: 'Quarrington Shield' });
  for (const name of ["Quarrington's Men", 'Team 1', 'Bell'])
    await book.send('AddEntrant', { competitionId, name });
  await book.send('AddFixture', {
    competitionId,
    home: "Quarrington's Men",
    away: 'Bell',
    date: '2024-03-05',
  });
  copyId = await create({ name: 'Spring', copyFrom: competitionId });
  await book.send('RecordGameResult', {
    players: ['Jo High Quarrington'],
    scores: [171],
    playedOn: '2023-03-05',
  });
  await book.send('DefineAward', {
    award: 'quarrington-cup',
    title: 'The Quarrington Cup',
    sport: 'bowling',
    figure: 'average',
  });
  await book.send('DefineSeason', { name: '2023', from: '2023-01-01', to: '2023-12-31' });
  await book.send('CloseSeason', { season: '2023' });
});
afterAll(() => book.stop());

it('changes nothing in a dry run, or in a batch that is refused', async () => {
  const erasure = { player: 'Jo High Quarrington' };
  const { mentions } = await book.send('ErasePlayer', { ...erasure, dryRun: true });
  const ofAward = ['quarrington-cup', 'The Quarrington Cup'];
  expect(mentions.map(({ text }) => text)).toEqual([
    'Quarrington Shield',
    "Quarrington's Men",
    "Quarrington's Men",
    ...ofAward,
    ...ofAward,
  ]);
  const commands = [
    { type: 'ErasePlayer', ...erasure },
    { type: 'ErasePlayer', player: 'Nobody' },
  ];
  expect((await book.request('POST', '/v1/commands', { body: { commands } })).status).toBe(404);
  expect(teamsIn(await book.send('ChangeEntrant', { competitionId, entrant: 'Bell', seed: 1 }))).toContain(
    "Quarrington's Men",
  );
});

it('withholds the names of teams, competitions and awards from every answer and view', async () => {
  const sequence = async () =>
    Number(
      /SEQUENCE:(\d+)/.exec(
        String((await book.request('GET', `/v1/competitions/${competitionId}/calendar.ics`)).bytes),
      )[1],
    );
  const before = await sequence();
  await book.send('ErasePlayer', { player: 'Jo High Quarrington' });
  expect(await sequence()).toBeGreaterThan(before);
  const pages = ['', '/standings', '/calendar.ics', '/fixtures?format=csv'].map(
    (page) => `competitions/${competitionId}${page}`,
  );
  for (const route of [
    ...pages,
    'competitions',
    'events',
    'audit/log',
    'awards',
    'seasons/2023',
    'reports/awards?year=2023',
  ]) {
    const { status, bytes } = await book.request('GET', `/v1/${route}`, { key });
    expect([route, status, /quarrington/i.test(String(bytes))]).toEqual([route, 200, false]);
  }
  for (const view of ['competitions', 'fixtures', 'standings', 'season_awards'])
    expect(JSON.stringify(await book.sql(`TABLE reporting.${view}`))).not.toMatch(/quarrington/i);
  expect((await book.get('/v1/seasons/2023')).awards.map(({ award }) => award)).toEqual(
    expect.arrayContaining(['high-game', 'withheld-1']),
  );
  expect(teamsIn({ competition: await book.get(`/v1/competitions/${copyId}`) })).toEqual([
    'Bell',
    'Team 1',
    'Team 4',
  ]);
  await book.output('verify');
});

it('knows them by their stand-ins in commands, until they are renamed', async () => {
  const change = (entrant: string, fields: object) =>
    book.attempt('ChangeEntrant', { competitionId, entrant, ...fields });
  expect((await change("Quarrington's Men", { seed: 2 })).status).toBe(404);
  expect((await change('Team 4', { seed: 2 })).body.competition.name).toBe('Competition 1');
  expect(teamsIn((await change('Team 4', { name: 'Crown' })).body)).toEqual(['Bell', 'Crown', 'Team 1']);
  await book.send('CreateCompetition', { name: 'Autumn', sport: 'bowling', copyFrom: 'Competition 1' });
  await book.send('RetireAward', { award: 'withheld-1' });
  await book.sql('TRUNCATE internal.withheld_events, projection.competitions');
  await book.output('rebuild');
  await book.output('verify');
  expect((await book.get(`/v1/competitions/${competitionId}`)).name).toBe('Competition 1');
});
