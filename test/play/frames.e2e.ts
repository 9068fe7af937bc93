import { expectVerified, frameOf, play, rowsOf, sharedServer, withoutTrace } from '../support/club';

const club = sharedServer();
const reason = 'The marker slipped';

/** What the four snooker views hold of a frame. */
async function tablesOf(frameId: string) {
  const rows = async (columns: string, view: string) =>
    (
      await rowsOf(
        club,
        `SELECT concat_ws(' ', player, ${columns}) FROM reporting.${view} WHERE frame_id = '${frameId}'`,
      )
    )
      .flat()
      .sort();
  return {
    scores: await rows('status, score, highest_break, won', 'snooker_scores'),
    breaks: await rows('points', 'snooker_breaks'),
    pots: await rows('colour, pots', 'snooker_pot_counts'),
    bestOfYear: await rows('year, highest_break', 'snooker_highest_breaks'),
  };
}

const scoresOf = (frame: { players: { score: number }[] }) => frame.players.map(({ score }) => score);

describe('a replay', () => {
  let route = '';
  beforeAll(async () => {
    const { id } = await frameOf(club, { players: ['Ann', 'Bob'] }, 'pot red, pot black, pot pink');
    await club.send('PotBall', { frameId: id, colour: 'RED', occurredAt: '2024-11-15T20:30:00+01:00' });
    await club.send('CorrectFrame', {
      frameId: id,
      step: 2,
      insert: [{ type: 'PotBall', colour: 'blue' }],
      reason,
    });
    route = `/v1/snooker/frames/${id}`;
  });

  it('tells each step as corrected, with the frame after it', async () => {
    const { steps } = await club.get(`${route}/replay`);
    expect(steps).toMatchObject([
      { step: 1, type: 'PotBall', player: 'Ann', points: 1, penalty: 0, frame: { ballOn: 'colour' } },
      { step: 2, player: 'Ann', points: 5, frame: { currentBreak: 6, pointsRemaining: 139 } },
      { step: 3, points: 0, penalty: 6, text: expect.stringMatching(/^Foul, Bob 6: Ann potted the pink/) },
      { step: 4, player: 'Bob', points: 1, occurredAt: '2024-11-15T19:30:00.000Z', recordedBy: 'admin' },
    ]);
    expect(steps[3].frame).toEqual(await club.get(route));
  });

  it.each([
    ['', [6, 7]],
    ['?step=0', [0, 0]],
    ['?step=2', [6, 0]],
    ['?version=1', [0, 0]],
    ['?version=5', [8, 7]],
    ['?version=5&step=2', [8, 0]],
  ])('shows the frame%s', async (query, scores) => {
    expect(scoresOf(await club.get(route + query))).toEqual(scores);
  });

  it('tells the steps as first recorded, at an earlier version', async () => {
    const { steps } = await club.get(`${route}/replay?version=4`);
    expect(steps).toMatchObject([{ points: 1 }, { points: 7 }, { penalty: 6 }]);
  });

  it.each([
    ['?step=5', 404],
    ['?version=7', 404],
    ['/replay?version=7', 404],
    ['?step=-1', 400],
    ['?version=last', 400],
  ])('answers %s with %i', async (query, status) => {
    expect((await club.request('GET', route + query)).status).toBe(status);
  });
});

describe('the tables', () => {
  const opening = 'pot red, pot black, pot red, hit blue, pot red';

  it('hold a live frame, but count it for the year only while it is finished', async () => {
    const { id } = await frameOf(club, { players: ['Cy', 'Dee'], playedOn: '2020-03-01' }, opening);
    const live = {
      scores: ['Cy in-progress 9 9', 'Dee in-progress 1 1'],
      breaks: ['Cy 9', 'Dee 1'],
      pots: ['Cy black 1', 'Cy red 2', 'Dee red 1'],
      bestOfYear: [],
    };
    expect(await tablesOf(id)).toEqual(live);

    await play(club, id, 'concede Dee');
    expect(await tablesOf(id)).toMatchObject({
      scores: ['Cy finished 9 9 t', 'Dee finished 1 1 f'],
      bestOfYear: ['Cy 2020 9', 'Dee 2020 1'],
    });

    await club.send('UndoShot', { frameId: id });
    expect(await tablesOf(id)).toEqual(live);
  });

  it('follow a correction that gives later pots to the other player', async () => {
    const { id } = await frameOf(
      club,
      { players: ['Eve', 'Fay'], playedOn: '2020-03-01' },
      `${opening}, concede Fay`,
    );
    await club.send('CorrectFrame', {
      frameId: id,
      step: 4,
      insert: [{ type: 'PotBall', colour: 'blue' }],
      reason,
    });
    expect(await tablesOf(id)).toEqual({
      scores: ['Eve finished 15 15 t', 'Fay finished 0 0 f'],
      breaks: ['Eve 15'],
      pots: ['Eve black 1', 'Eve blue 1', 'Eve red 3'],
      bestOfYear: ['Eve 2020 15'],
    });
  });

  it('forget what came before a re-rack', async () => {
    const { id } = await frameOf(club, { players: ['Eve', 'Fay'], handicaps: [-7, 14] }, opening);
    await club.send('RestartFrame', { frameId: id });
    expect(await tablesOf(id)).toMatchObject({
      scores: ['Eve in-progress -7 0', 'Fay in-progress 14 0'],
      breaks: [],
      pots: [],
    });
  });

  it("lose a void frame, and fall back on the year's next best break", async () => {
    const start = { players: ['Gus', 'Hal'], playedOn: '2020-03-01' };
    const lesser = await frameOf(club, start, 'pot red, pot yellow, concede Hal');
    const { id } = await frameOf(club, start, `${opening}, concede Hal`);
    await club.send('VoidFrame', { frameId: id, reason });

    expect(await tablesOf(id)).toEqual({ scores: [], breaks: [], pots: [], bestOfYear: [] });
    expect((await tablesOf(lesser.id)).bestOfYear).toEqual(['Gus 2020 3']);
    expect((await club.get(`/v1/snooker/frames/${id}/replay`)).steps).toHaveLength(6);
    expect(await withoutTrace(club, 'UndoShot', { frameId: id })).toMatchObject({ code: 'frame-void' });
    expect((await club.get(`/v1/events?stream=${id}`)).items.at(-1)).toMatchObject({
      version: 8,
      data: { reason },
      recordedBy: 'admin',
    });
  });
});

describe('a refused command writes nothing', () => {
  let frameId = '';
  beforeAll(async () => {
    frameId = (await frameOf(club, { players: ['Ann', 'Bob'], reds: 1 }, 'pot red, pot black, pot yellow'))
      .id;
  });

  it.each([
    ['PotBall', { colour: 'yellow' }, 422, 'ball-not-on-table'],
    ['PotBall', { colour: 'red', commandId: 'kept-free' }, 422, 'ball-not-on-table'],
    ['Nominate', { colour: 'black' }, 422, 'nomination-not-allowed'],
    ['PlayAgain', {}, 422, 'choice-not-open'],
    ['PlayStroke', { firstHit: null, potted: ['green'] }, 422, 'impossible-stroke'],
    ['ConcedeFrame', { player: 'Nobody' }, 404, 'not-found'],
    ['PotBall', { colour: 'green', expectedVersion: 3 }, 409, 'version-conflict'],
    [
      'CorrectFrame',
      { step: 3, remove: 0, insert: [{ type: 'PotBall', colour: 'yellow' }], reason },
      422,
      'correction-impossible',
    ],
  ])('%s %j', async (command, body, status, code) => {
    expect(await withoutTrace(club, command, { frameId, ...body })).toMatchObject({ status, code });
  });

  it('not even a new player', async () => {
    const twice = await withoutTrace(club, 'StartFrame', { players: ['Newcomer', 'NEWCOMER '] });
    const takenId = await withoutTrace(club, 'StartFrame', { frameId, players: ['Newcomer', 'Ann'] });
    expect([twice.status, takenId.status]).toEqual([422, 409]);
  });
});

it('takes 2,000 events in a frame, and then only a void', async () => {
  const { id: frameId } = await frameOf(club, { players: ['Ann', 'Bob'] });
  const safety = { type: 'HitBall', frameId, colour: 'red' };
  for (const count of [1_000, 999]) {
    const body = { commands: Array(count).fill(safety) };
    expect((await club.request('POST', '/v1/commands', { body })).status).toBe(200);
  }
  const full = { status: 413, detail: expect.stringContaining('2,000 events') };
  expect(await withoutTrace(club, 'HitBall', { frameId, colour: 'red' })).toMatchObject(full);
  expect(await withoutTrace(club, 'UndoShot', { frameId })).toMatchObject(full);
  expect((await club.send('VoidFrame', { frameId, reason })).frame).toMatchObject({
    version: 2_001,
    status: 'void',
  });
});

it('leaves tables that agree with the log', () => expectVerified(club));
