import { expectVerified, frameOf, play, sharedServer } from '../support/club';

const club = sharedServer();
let start = 0;

beforeEach(async () => (start = await club.head()));

const feed = async (query = '') => (await club.get(`/v1/results?after=${start}&${query}`)).items;
const highlightsIn = (item) => item.highlights.map(({ type, player, value }) => `${type} ${player} ${value}`);

it('lists a frame once it has a result, and moves it when that is taken away or given again', async () => {
  const { id } = await frameOf(club, { players: ['Ann', 'Bob'] }, 'pot red');
  expect(await feed()).toEqual([]);
  const frame = await play(club, id, 'concede Bob');
  expect(await feed()).toEqual([
    { position: await club.head(), kind: 'frame', id, status: 'finished', highlights: [], frame },
  ]);

  const { receipt } = await club.send('UndoShot', { frameId: id });
  await play(club, id, 'pot black');
  expect(await feed()).toMatchObject([
    { position: receipt.position, status: 'in-progress', frame: { steps: 2 } },
  ]);
  await play(club, id, 'concede Ann');
  expect(await feed()).toMatchObject([{ position: await club.head(), frame: { winner: 'Bob' } }]);
});

it('leaves out what was voided before it had a result', async () => {
  const { game } = await club.send('StartGame', { players: ['Ann'] });
  await club.send('VoidGame', { gameId: game.id, reason: 'Practice' });
  expect(await feed()).toEqual([]);
});

it('puts each break on its frame, or on the match if the frame is not known', async () => {
  await club.send('RecordMatchResult', {
    players: ['Cy', 'Dee'],
    frames: '99(49,50)-0; 0-99(99); 100(100)-0; 147(147)-0',
  });
  const breaks = [{ player: 'Dee', points: 146 }];
  await club.send('RecordMatchResult', { players: ['Cy', 'Dee'], framesWon: [1, 2], breaks });
  expect((await feed()).map((item) => [item.kind, ...highlightsIn(item)])).toEqual([
    ['frame', 'fifty Cy 50'],
    ['frame', 'fifty Dee 99'],
    ['frame', 'century Cy 100'],
    ['frame', 'century Cy 147', 'maximum Cy 147'],
    ['match'],
    ['match', 'century Dee 146'],
  ]);
  expect((await feed('only=maximum,MATCH')).map(({ kind }) => kind)).toEqual(['frame', 'match', 'match']);
  expect((await feed('only=century&limit=1')).map(highlightsIn)).toEqual([['century Cy 100']]);
});

it('moves nothing for a change to a player, and drops the highlights of a void game', async () => {
  const { game } = await club.send('RecordGameResult', {
    players: ['Eve', 'Fay', 'Gus'],
    scores: [199, 200, 300],
  });
  const [{ position }] = await feed();
  const { player } = await club.send('RegisterPlayer', { name: 'Faye Ray' });
  await club.send('MergePlayers', { from: 'Fay', into: 'Faye Ray' });
  const [item] = await feed();
  expect([item.position, item.highlights[0].playerId]).toEqual([position, player.id]);
  expect(highlightsIn(item)).toEqual([
    'two-hundred Faye Ray 200',
    'two-hundred Gus 300',
    'perfect-game Gus 300',
  ]);

  await club.send('VoidGame', { gameId: game.id, reason: 'Practice' });
  expect(await feed()).toMatchObject([{ position: await club.head(), status: 'void', highlights: [] }]);
  expect(await feed('only=two-hundred')).toEqual([]);
});

it('is the same after a rebuild', async () => {
  const before = await club.get('/v1/results');
  await club.sql('TRUNCATE projection.contests');
  await club.output('rebuild');
  expect(await club.get('/v1/results')).toEqual(before);
  await expectVerified(club);
});

it.each(['only=centuries', 'only=', 'only=game,', 'limit=0'])('refuses %s', async (query) => {
  expect((await club.request('GET', `/v1/results?${query}`)).status).toBe(400);
});
