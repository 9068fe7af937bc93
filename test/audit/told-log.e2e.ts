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
    'The annual dinner began',
    'withheld, since it names an erased player',
  ]);
  await book.output('verify');
});
