import { sharedServer } from '../support/club';
import { DOUBLES, PUBS, example, leaguesIn, mended } from './league';
import { reason, replace } from './night';

const club = sharedServer();
const { leagueOf, exportOf } = leaguesIn(club);

it('draws a new knockout from a sheet of its whole bracket, as its export is', async () => {
  const [cup, copy] = [
    await leagueOf('snooker', {}, { format: 'knockout' }),
    await leagueOf('snooker', {}, { format: 'knockout' }),
  ];
  for (const player of ['Ira', 'Jon', 'Kim', 'Lou', 'Max'])
    await cup.send('AddEntrant', { players: [player] });
  const places = [null, 'Ira', 'Jon', 'Kim', 'Lou', null, 'Max', null];
  await cup.send('DrawFixtures', { places, firstDate: '2024-03-01', bestOf: [1, 3, 5] });
  const [first, semi] = await cup.fixtures();
  await club.send('AwardFixture', { fixtureId: first.id, outcome: 'away', reason });
  await club.send('RecordSnookerCard', { fixtureId: semi.id, matches: [{ frames: '20-71; 33-64' }] });
  expect((await copy.refusal(['Round,Home,Away', '1,Ira,Jon', '1,Kim,Lou'])).code).toBe('invalid-file');

  const shown = async (each: typeof cup) => [
    await each.results(),
    (await each.fixtures()).map(({ round, bestOf, winner }) => [round, bestOf, winner]),
  ];
  const file = await exportOf(cup);
  expect(await club.output('import', file, '--competition', copy.name)).toContain('4 new');
  expect(await shown(copy)).toEqual(await shown(cup));
  expect(await club.output('import', file, '--competition', cup.name)).toContain('1 unchanged.');
  await club.send('UndoImport', { importId: (await club.get('/v1/imports')).items[0].id, reason });
  expect([await copy.fixtures(), (await copy.get()).entrants]).toEqual([[], []]);
});

it('exports a knockout with a withdrawal before the draw, an award to neither and a cancellation', async () => {
  const [cup, copy] = [
    await leagueOf('snooker', {}, { format: 'knockout' }),
    await leagueOf('snooker', {}, { format: 'knockout' }),
  ];
  const places = ['Abi', 'Baz', 'Col', 'Dov', 'Eda', 'Fen', 'Gia', 'Hob'];
  for (const player of [...places, 'Ivo']) await cup.send('AddEntrant', { players: [player] });
  await cup.send('WithdrawEntrant', { entrant: 'Ivo', results: 'keep', reason });
  await cup.send('DrawFixtures', { places, firstDate: '2024-06-03' });
  const ids = (await cup.fixtures()).map(({ id }) => id);
  await club.send('AwardFixture', { fixtureId: ids[0], outcome: 'neither', reason });
  await club.send('AwardFixture', { fixtureId: ids[2], outcome: 'away', score: [0, 0], reason });
  for (const at of [1, 3, 5, 6])
    await club.send('RecordSnookerCard', { fixtureId: ids[at], matches: [{ frames: `7${at}-20; 64-33` }] });
  const shown = async (each: typeof cup) =>
    (await each.fixtures()).map(({ home, away, status, winner }) => [home?.name, away?.name, status, winner]);
  const file = await exportOf(cup);
  await club.output('import', file, '--competition', copy.name);
  expect(await shown(copy)).toEqual(await shown(cup));
  expect((await copy.get()).winner).toBe('Col');
  expect(await club.output('import', file, '--competition', cup.name)).toContain('1 unchanged.');

  const [unfinished, again] = [
    await leagueOf('snooker', {}, { format: 'knockout', copyFrom: copy.name }),
    await leagueOf('snooker', {}, { format: 'knockout' }),
  ];
  const { fixtures } = await unfinished.send('DrawFixtures', {});
  for (const { id } of [fixtures[0], fixtures[6]])
    await club.send('CancelFixture', { fixtureId: id, reason });
  await club.output('import', await exportOf(unfinished), '--competition', again.name);
  expect(await shown(again)).toEqual(await shown(unfinished));
});

it('exports a cancelled fixture beside the one that took its place, and cancels a known one only with replace', async () => {
  const [league, copy] = [await leagueOf('snooker', {}), await leagueOf('snooker', {})];
  const header = 'Week,Date,Home,Away,Score';
  await league.load([
    header,
    '1,2024-07-01,Yew,Fir,Cancelled',
    '1,2024-07-01,Yew,Fir,',
    '2,2024-07-08,Fir,Yew,',
  ]);
  const fixtureId = (await league.fixtures())[1].id;
  await club.send('RecordSnookerCard', {
    fixtureId,
    matches: [{ players: ['Pia', 'Quy'], frames: '81-2; 64-3' }],
  });
  const statuses = async (each: typeof league) => (await each.fixtures()).map(({ status }) => status);
  const file = await exportOf(league);
  await club.output('import', file, '--competition', copy.name, '--accept', 'same-as-another');
  expect(await statuses(copy)).toEqual(['cancelled', 'played', 'scheduled']);
  expect(await club.output('import', file, '--competition', league.name)).toContain('1 unchanged.');

  const calledOff = [header, '2,2024-07-08,Fir,Yew,cancelled'];
  expect((await league.refusal(calledOff)).code).toBe('already-exists');
  const { importId } = await league.load(calledOff, replace);
  expect(await statuses(league)).toEqual(['cancelled', 'played', 'cancelled']);
  await club.send('UndoImport', { importId, reason });
  expect(await statuses(league)).toEqual(['cancelled', 'played', 'scheduled']);
});

it.each([
  [
    'snooker',
    PUBS,
    [
      ...example('pub').map((row, index) => `${row},${index ? ',,' : 'Home partner,Away partner,Break'}`),
      '3,2024-10-28,Plough,Crown,Oli Webb,Mo Hale,70-12,Pam Rudd (2),Ivy Shaw,Pam Rudd (2) 44',
    ],
  ],
  ['bowling', { ...DOUBLES, points: { game: 1, bowlerGame: 1 } }, example('doubles')],
])('exports a %s league that imports to the same table', async (sport, rules, rows) => {
  const [league, copy] = [await leagueOf(sport, rules), await leagueOf(sport, rules)];
  const template = await exportOf(league);
  await league.load(mended(rows, '2024', '2023'), { accept: ['same-as-another'] });
  const [{ id: entrant }] = (await league.get()).entrants;
  await league.send('ChangeEntrant', { entrant, venue: 'High Street', time: '19:30' });
  const filled = await exportOf(league);
  expect(await club.output('import', template, filled, '--competition', copy.name)).toContain(
    '1 imported, 1 unchanged',
  );
  const figures = async (each: typeof league) =>
    [...(await each.get('/standings')).items, ...(await each.get('/players')).items].map((row: object) =>
      JSON.stringify(row).replace(/[\da-f-]{36}/g, ''),
    );
  expect(await figures(copy)).toEqual(await figures(league));
  expect(await club.output('import', filled, '--competition', league.name)).toContain('1 unchanged.');
});
