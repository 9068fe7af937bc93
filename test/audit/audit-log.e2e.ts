import { Scorebook } from '../support/scorebook';

let book: Scorebook;
let gameId: string;
let matchId: string;
let frameId: string;

const told = async (filter: string, field = 'text') =>
  (await book.get(`/v1/audit/log?${filter}`)).items.map((item: Record<string, string>) => item[field]);

beforeAll(async () => {
  book = await Scorebook.serving({ SCOREBOOK_TIME_ZONE: 'Pacific/Kiritimati' });
  const key = await book.createKey('Lane 1', 'scorer');
  gameId = (await book.send('StartGame', { players: ['Ann Archer'] }, { key })).game.id;
  await book.send('RollBall', { gameId, pins: 0 }, { key });
  await book.send('CorrectGame', {
    gameId,
    player: 'Ann Archer',
    rolls: [0],
    fouls: [1],
    reason: 'Ann slid',
  });
  matchId = (await book.send('StartMatch', { players: ['Bob', 'Cy'], bestOf: 3 })).match.id;
  frameId = (await book.send('StartFrame', { matchId })).frame.id;
  await book.send('AwardFrame', { frameId, player: 'Bob', reason: 'ann archer took the cue away' });
  await book.send('VoidFrame', { frameId, reason: 'The annual dinner began' });
});
afterAll(() => book.stop());

it('is filtered by player, key, kind and corrections, and says what changed', async () => {
  expect(await told('player=ann archer', 'type')).toEqual([
    'GameCorrected',
    'BallRolled',
    'GameStarted',
    'PlayerRegistered',
  ]);
  expect(await told('key=lane 1&kind=game', 'type')).toEqual(['BallRolled', 'GameStarted']);
  expect(await told('corrections=true&kind=game')).toEqual([
    "Ann Archer's rolls were corrected, from 0 (-) to 0 (F)",
  ]);
  expect((await book.request('GET', '/v1/audit/log?kind=quoit')).status).toBe(400);
});

it("gives a match's frames with it", async () => {
  expect(await told(`contest=${matchId}&corrections=true`, 'streamId')).toEqual([frameId]);
  expect(await told(`stream=${matchId}&corrections=true`)).toEqual([]);
});

it("is filtered by the club's days", async () => {
  const { today } = await book.get('/v1/me');
  const shifted = (days: number) =>
    new Date(Date.parse(today) + days * 86_400_000).toISOString().slice(0, 10);
  expect(await told(`from=${shifted(-1)}&to=${today}`)).toHaveLength(await book.head());
  expect(await told(`from=${shifted(1)}`)).toEqual([]);
  expect(await told(`to=${shifted(-2)}`)).toEqual([]);
});

it('withholds the reasons that name an erased player, and no others', async () => {
  await book.send('ErasePlayer', { player: 'Ann Archer' });
  const shown = [await book.get('/v1/audit/log'), await book.get(`/v1/snooker/frames/${frameId}/replay`)];
  expect(JSON.stringify(shown)).not.toMatch(/\bann\b|archer/i);
  expect(await told('corrections=true', 'reason')).toEqual([
    null,
    'The annual dinner began',
    'withheld, since it names an erased player',
  ]);
  await book.output('verify');
});

it("counts a league's decisions as corrections, and says what each changed", async () => {
  const competitionId = (await book.send('CreateCompetition', { name: 'Pubs', sport: 'snooker' })).competition
    .id;
  for (const [name, player] of Object.entries({ Anchor: 'Uma', Plough: 'Vic' }))
    await book.send('AddEntrant', { competitionId, name, players: [player] });
  const between = { home: 'Anchor', away: 'Plough', date: '2024-03-05' };
  const fixtureId = (await book.send('AddFixture', { competitionId, ...between })).fixture.id;
  await book.send('MoveFixture', { fixtureId, date: '2024-03-12' });
  await book.send('RecordSnookerCard', {
    fixtureId,
    matches: [{ players: ['Uma', 'Vic'], framesWon: [2, 0] }],
  });
  await book.send('RecordSnookerCard', {
    fixtureId,
    matches: [{ forfeitedBy: 'home' }],
    replace: true,
    reason: 'Late',
  });
  await book.send('AwardFixture', { fixtureId, outcome: 'draw', reason: 'Appeal' });
  expect(await told(`contest=${fixtureId}&corrections=true`, 'reason')).toEqual(['Appeal', 'Late', 'Late']);
  expect(await told(`contest=${fixtureId}`)).toContain('The fixture was moved from 2024-03-05 to 2024-03-12');

  await book.send('ChangeEntrant', { competitionId, entrant: 'Anchor', players: ['Uma', 'Wyn'], seed: 1 });
  await book.send('ChangeCompetition', {
    competitionId,
    rules: { bestOf: 5, points: { win: 3, draw: 1 } },
    reason: 'Vote',
  });
  const changed = 'It was changed: best of from 3 to 5; points, win from 2 to 3';
  expect(await told('kind=competition&corrections=true')).toEqual([changed]);
  expect(await told('kind=competition&limit=2')).toEqual([
    changed,
    'Anchor was changed: roster from Uma to Uma, Wyn; seed from none to 1',
  ]);
});

it('names the new winner of a frame whose score a correction left alone', async () => {
  const { id } = (await book.send('StartFrame', { players: ['Bob', 'Cy'] })).frame;
  await book.send('ConcedeFrame', { frameId: id, player: 'Bob' });
  const insert = [{ type: 'ConcedeFrame', player: 'Cy' }];
  await book.send('CorrectFrame', { frameId: id, step: 1, insert, reason: 'The wrong button' });
  expect(await told(`stream=${id}&corrections=true`)).toEqual([
    'The frame was corrected at step 1 (1 removed, 1 inserted), from 0-0 to 0-0; Bob won, not Cy',
  ]);
});
