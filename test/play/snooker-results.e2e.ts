import { expectVerified, frameOf, play, rowsOf, sharedServer, withoutTrace } from '../support/club';

const club = sharedServer();
const reason = 'The card was misread';
const players = ['Ann', 'Bob'];
const partners = ['Cy', 'Dee'];

const record = (playedOn: string, result: object) =>
  club.send('RecordMatchResult', { players, playedOn, ...result });
const breaksOf = (matchId: string) =>
  rowsOf(
    club,
    `SELECT player, points, frame_id IS NOT NULL AS placed FROM reporting.snooker_breaks WHERE match_id = '${matchId}' ORDER BY points`,
  );
const sidesOf = (matchId: string) =>
  rowsOf(
    club,
    `SELECT player, frames_won, frames_lost, won, detail, doubles FROM reporting.snooker_matches WHERE match_id = '${matchId}' ORDER BY player`,
  );

describe('a written result', () => {
  it('may be only a count, with breaks whose frame is not known', async () => {
    const { match } = await record('2011-01-01', {
      framesWon: [1, 3],
      breaks: [{ player: 'ann', points: 104 }],
    });
    expect(match).toMatchObject({
      detail: 'count',
      winner: 'Bob',
      frames: [],
      breaks: [{ player: 'Ann', points: 104 }],
    });
    expect(await sidesOf(match.id)).toEqual([
      ['Ann', 1, 3, false, 'count', false],
      ['Bob', 3, 1, true, 'count', false],
    ]);
    const highest =
      'SELECT player, highest_break, frame_id FROM reporting.snooker_highest_breaks WHERE year = 2011';
    expect(await rowsOf(club, highest)).toEqual([['Ann', 104, null]]);
    await club.send('VoidMatch', { matchId: match.id, reason });
    expect(await rowsOf(club, highest)).toEqual([]);
  });

  it('counts a break once, if it is in brackets too', async () => {
    const breaks = [50, 30].map((points) => ({ player: 'Ann', points }));
    const { match } = await record('2012-01-01', { frames: '72(50)-31; 40-60', breaks });
    expect(await breaksOf(match.id)).toEqual([
      ['Ann', 30, false],
      ['Ann', 50, true],
    ]);
  });

  it.each([
    [{}, 400, 'invalid-request'],
    [{ frames: '70-20', framesWon: [1, 0] }, 400, 'invalid-request'],
    [{ framesWon: [0, 0] }, 422, 'invalid-result'],
    [{ framesWon: [100, 100] }, 413, 'limit-exceeded'],
    [{ framesWon: [1, 0], breaks: [{ player: 'Ann' }] }, 400, 'invalid-request'],
    [{ framesWon: [1, 0], breaks: [{ player: 'Ann', points: 156 }] }, 422, 'invalid-result'],
    [{ frames: '60-20', breaks: [{ player: 'Bob', points: 30 }] }, 422, 'invalid-result'],
    [{ frames: '60-20', partners: ['Cy', 'Ann'] }, 422, 'same-player'],
    [{ frames: '60-20', partners: ['Nobody', 'Else'], knownPlayers: true }, 404, 'not-found'],
  ])('is refused as %j', async (result, status, code) => {
    expect(await withoutTrace(club, 'RecordMatchResult', { players, ...result })).toMatchObject({
      status,
      code,
    });
  });

  it.each(['999-0', '150(147)-140(140)', '3-1; 2-0'])(
    'takes %s once its doubt is accepted',
    async (frames) => {
      expect((await record('2013-01-01', { frames, accept: ['unlikely-score'] })).warnings).toMatchObject([
        { code: 'unlikely-score' },
      ]);
    },
  );

  it('is void once its only frame is', async () => {
    const { match, warnings } = await record('2014-01-01', { frames: '70-20' });
    expect(warnings).toEqual([]);
    await club.send('VoidFrame', { frameId: match.frames[0], reason });
    expect((await club.get('/v1/snooker/matches?status=void&from=2014-01-01')).items).toMatchObject([
      { id: match.id },
    ]);
  });
});

describe('doubles', () => {
  it('give a live break to its striker, and stay out of the singles scores', async () => {
    const { id } = await frameOf(club, { players, partners, playedOn: '2015-01-01' }, 'hit red, hit red');
    expect(await play(club, id, 'pot red, pot black')).toMatchObject({
      atTable: 'Ann',
      striker: 'Cy',
      players: [{ name: 'Ann', partner: { name: 'Cy' }, score: 8 }, { partner: { name: 'Dee' } }],
    });
    expect(await play(club, id, 'concede Dee')).toMatchObject({ winner: 'Ann', striker: null });

    const rows = (view: string, columns: string) =>
      rowsOf(club, `SELECT ${columns} FROM reporting.${view} WHERE frame_id = '${id}'`);
    expect(await rows('snooker_scores', 'score')).toEqual([]);
    expect(await rows('snooker_breaks', 'player, points')).toEqual([['Cy', 8]]);
    expect((await rows('snooker_shots', 'step, player, type, colour, points')).sort()).toEqual([
      [1, 'Ann', 'HitBall', 'red', 0],
      [2, 'Bob', 'HitBall', 'red', 0],
      [3, 'Cy', 'PotBall', 'red', 1],
      [4, 'Cy', 'PotBall', 'black', 7],
      [5, 'Cy', 'ConcedeFrame', null, 0],
    ]);
    expect((await club.get(`/v1/snooker/frames/${id}/replay`)).steps[2]).toMatchObject({
      player: 'Ann',
      striker: 'Cy',
    });
    expect((await club.get('/v1/snooker/frames?player=Dee')).items).toMatchObject([{ id }]);
    expect(await club.attempt('MergePlayers', { from: 'Cy', into: 'Ann' })).toMatchObject({
      body: { code: 'players-met' },
    });
  });

  it('give a written break only to someone who is named', async () => {
    const { match } = await record('2016-01-01', {
      partners,
      frames: '72(50)-31; 20-61(40)',
      breaks: [{ player: 'Cy', points: 50 }],
    });
    expect(await breaksOf(match.id)).toEqual([['Cy', 50, false]]);
    expect((await sidesOf(match.id)).at(-1)).toEqual(['Dee', 1, 1, false, 'scores', true]);
  });
});

describe('an amendment', () => {
  it('gives each player the shots of the one who stood there', async () => {
    const { id: frameId, version } = await frameOf(
      club,
      { players, playedOn: '2017-01-01' },
      'pot red, pot black',
    );
    const { frame } = await club.send('AmendFrame', {
      frameId,
      players: ['Eve', 'Ann'],
      handicaps: [0, 14],
      reason,
    });
    expect(frame).toMatchObject({
      version: version + 1,
      atTable: 'Eve',
      players: [{ score: 8 }, { name: 'Ann', score: 14 }],
    });
    expect(await club.get(`/v1/snooker/frames/${frameId}?version=${version}`)).toMatchObject({
      atTable: 'Ann',
    });
    expect((await club.get(`/v1/audit/log?stream=${frameId}`)).items[0].text).toBe(
      'The frame was amended: players from Ann v Bob to Eve v Ann; handicaps from 0 and 0 to 0 and 14',
    );
    expect(await withoutTrace(club, 'AmendFrame', { frameId, playedOn: '2017-01-01', reason })).toMatchObject(
      { status: 200 },
    );
    expect(await withoutTrace(club, 'AmendFrame', { frameId, reason })).toMatchObject({ status: 400 });
  });

  it("takes a match's frames and breaks with it", async () => {
    const { match } = await record('2018-01-01', {
      frames: '104(104)-0; 60-20',
      breaks: [{ player: 'Bob', points: 18 }],
    });
    const amendment = { playedOn: '2019-01-01', players: ['Bob', 'Ann'], reason };
    expect(await withoutTrace(club, 'AmendFrame', { frameId: match.frames[0], ...amendment })).toMatchObject({
      code: 'correction-impossible',
    });
    expect((await club.send('AmendMatch', { matchId: match.id, ...amendment })).match).toMatchObject({
      winner: 'Bob',
    });
    expect(
      await rowsOf(
        club,
        'SELECT player, year, highest_break FROM reporting.snooker_highest_breaks WHERE year IN (2018, 2019) ORDER BY 1',
      ),
    ).toEqual([
      ['Ann', 2019, 18],
      ['Bob', 2019, 104],
    ]);
    expect(await club.get(`/v1/snooker/matches/${match.id}?version=1`)).toMatchObject({
      playedOn: '2018-01-01',
      winner: 'Ann',
    });
  });
});

it('names the frame that a correction makes needless', async () => {
  const { match } = await club.send('StartMatch', { players, bestOf: 3, playedOn: '2020-01-01' });
  const next = (steps: string) => frameOf(club, { matchId: match.id }, steps);
  const [, second, third] = [await next('concede Bob'), await next('concede Ann'), await next('hit red')];
  const insert = [{ type: 'ConcedeFrame', player: 'Bob' }];
  expect(
    (await club.send('CorrectFrame', { frameId: second.id, step: 1, insert, reason })).warnings,
  ).toMatchObject([{ code: 'frame-not-needed', message: expect.stringContaining(third.id) }]);
  expect((await club.send('VoidFrame', { frameId: third.id, reason })).warnings).toEqual([]);
  const ann = match.players[0].id;
  expect(await club.get(`/v1/snooker/matches/${match.id}`)).toMatchObject({
    winner: 'Ann',
    frameWinnerIds: [ann, ann, null],
  });
});

it.each(['frames', 'matches'])(
  'lists %s from the tables just as each is shown from the log',
  async (kind) => {
    const { items } = await club.get(`/v1/snooker/${kind}`);
    expect(items.length).toBeGreaterThan(5);
    for (const item of items) expect(item).toEqual(await club.get(`/v1/snooker/${kind}/${item.id}`));
  },
);

it('leaves tables that agree with the log', () => expectVerified(club));
