import { Listener } from '../support/listener';
import { Scorebook } from '../support/scorebook';
import { until } from '../support/until';
import { ENTRANTS, frames, fresh, withCaptains } from './captains';
import { line, outcome, reason } from './league';

let book: Scorebook;
let pubs: Awaited<ReturnType<typeof withCaptains>>;

beforeAll(async () => {
  book = await Scorebook.serving();
  pubs = await withCaptains(book, { rules: { points: { frame: 1 } } });
});
afterAll(async () => {
  const { status, stdout, stderr } = await book.run('verify');
  await book.stop();
  if (status !== 0) throw new Error(stdout + stderr);
});

describe('a submitted card', () => {
  it('counts in nothing until the other side confirms it', async () => {
    const card = fresh();
    const waiting = await pubs.submit('Annika', await pubs.next(), card);
    expect(waiting).toMatchObject({ agreement: 'waiting', status: 'scheduled', score: [0, 0] });
    expect(waiting.submission).toMatchObject({ side: 'home', card, score: [2, 0], points: [2, 0] });
    expect((await book.get('/v1/snooker/matches')).items).toEqual([]);
    expect(await book.sql('SELECT agreement FROM reporting.fixtures')).toEqual([{ agreement: 'waiting' }]);
    expect(JSON.stringify(await book.sql('SELECT * FROM log.events'))).not.toMatch(/Annika/);

    for (const who of ['Annika', 'Bob', 'Fay'])
      expect(await outcome(pubs.answer('ConfirmCard', who, waiting))).toBe('403 forbidden');
    const agreed = await pubs.confirm('Dee', waiting);
    expect(agreed).toMatchObject({ agreement: 'agreed', status: 'played', score: [2, 0], correctedAt: null });
    expect(await pubs.points()).toContain('1 Crown 2');
    const [told] = (await book.get('/v1/audit/log')).items;
    expect(told).toMatchObject({
      type: 'CardConfirmed',
      recordedBy: expect.stringMatching(/^member-\d+$/),
      player: 'Dee',
    });
  });

  it("is shown only to its captains and the club's own keys, wherever a fixture is", async () => {
    const id = await pubs.next();
    const readers = { ...pubs.keys, viewer: { key: await book.createKey('screen', 'viewer') } };
    const sees = { Annika: true, Cy: true, viewer: true, Bob: false, Fay: false };
    const streams = await Promise.all(
      Object.keys(sees).map((who) => Listener.to(book, `/v1/live?id=${id}`, readers[who])),
    );
    await pubs.submit('Annika', id, fresh());
    const routes = [
      `/v1/fixtures/${id}`,
      '/v1/fixtures?agreement=waiting',
      `/v1/competitions/${pubs.id}/fixtures?agreement=waiting,disputed`,
      '/v1/players/Annika/overview',
    ];
    for (const [index, [who, isShown]] of Object.entries(sees).entries()) {
      await until(() => streams[index].messages.length > 0);
      streams[index].close();
      const answers = [
        streams[index].messages,
        ...(await Promise.all(routes.map((route) => book.get(route, readers[who])))),
      ];
      expect([who, ...answers.map((each) => JSON.stringify(each).includes('submittedAt'))]).toEqual([
        who,
        ...answers.map(() => isShown),
      ]);
    }
    expect(await pubs.show(id, 'Fay')).toMatchObject({ agreement: 'waiting' });
  });

  it('gives way to the next, which keeps it for the secretary to compare', async () => {
    const first = await pubs.submit('Annika', await pubs.next(), fresh());
    await pubs.answer('DisputeCard', 'Cy', first, { reason });
    await pubs.submit('Cy', first.id, fresh('31-64; 20-70'));
    const last = await pubs.submit('Dee', first.id, fresh('31-64; 21-70'));
    expect(await outcome(pubs.answer('ConfirmCard', 'Cy', first))).toBe('409 submission-changed');
    expect(await outcome(pubs.answer('ConfirmCard', 'Cy', last))).toBe('403 forbidden');
    expect(await outcome(pubs.answer('ConfirmCard', 'the admin', first))).toBe('409 submission-changed');
    await pubs.answer('DisputeCard', 'Annika', last, { reason: 'No' });
    const { disputed, counts } = await book.get('/v1/inbox');
    expect(counts.disputed).toBe(1);
    expect(disputed[0].submission).toMatchObject({
      side: 'away',
      score: [1, 2],
      dispute: { reason: 'No' },
      earlier: { id: first.submission.id, score: [2, 0], dispute: { reason } },
    });
    expect(await pubs.confirm('the admin', last)).toMatchObject({ agreement: 'settled', score: [1, 2] });
  });

  it("is confirmed by the other side's same card, however that is typed", async () => {
    await book.send('AddAlias', { player: 'Annika', name: 'Nika' });
    const { id } = await pubs.submit('Cy', await pubs.next(), frames('99(50)-20; 64-31'));
    const typed = { matches: [{ players: ['nika', 'CY'], frames: '99 (50) – 20, 64-31' }] };
    expect(await pubs.submit('Dee', id, typed)).toMatchObject({ agreement: 'waiting' });
    expect(
      await pubs.submit('Annika', id, { ...typed, playedOn: '2023-12-01' }, { dryRun: true }),
    ).toMatchObject({ agreement: 'waiting' });
    expect(await pubs.submit('Annika', id, typed)).toMatchObject({ agreement: 'agreed', score: [2, 0] });
  });

  it('corrects what is recorded only with a reason, and only once confirmed', async () => {
    const { id } = await pubs.confirm('Cy', await pubs.submit('Annika', await pubs.next(), fresh()));
    const card = fresh('31-64; 55-50');
    expect(await pubs.trySubmit('Cy', id, card)).toBe('400 invalid-request');
    const mend = await pubs.submit('Cy', id, card, { reason });
    expect(mend).toMatchObject({
      score: [2, 0],
      correctedAt: null,
      submission: { score: [2, 1], corrects: true, reason },
    });
    const mended = await pubs.confirm('Annika', mend, { commandId: 'once' });
    expect(mended).toMatchObject({ agreement: 'agreed', score: [2, 1], correctedAt: expect.any(String) });
    expect(await pubs.confirm('Annika', mend, { commandId: 'once' })).toEqual(mended);
    await book.send('VoidMatch', { matchId: mended.matches[0].matchId, reason });
    expect(await pubs.show(id)).toMatchObject({ agreement: null, status: 'scheduled' });
  });

  it.each([
    ['AwardFixture', () => ({ outcome: 'away', reason }), '422 fixture-not-open'],
    ['CancelFixture', () => ({ reason }), '422 fixture-not-open'],
    ['RecordSnookerCard', () => fresh(), '400 invalid-request'],
    ['StartFixtureMatch', () => ({ players: ['Annika', 'Cy'] }), '400 invalid-request'],
  ])('is ended by %s', async (command, body, another) => {
    const waiting = await pubs.submit('Annika', await pubs.next(), fresh());
    const { fixture } = await book.send(command, { fixtureId: waiting.id, ...body() });
    expect([fixture.agreement, fixture.submission]).toEqual([null, undefined]);
    expect(await outcome(pubs.answer('ConfirmCard', 'Cy', waiting))).toBe('409 submission-changed');
    expect(await pubs.trySubmit('Annika', waiting.id, fresh())).toBe(another);
  });

  it('is ended by a stroke in a match that had begun, but not by voiding that match', async () => {
    const fixtureId = await pubs.next();
    const { match } = await book.send('StartFixtureMatch', { fixtureId, players: ['Annika', 'Cy'] });
    const frameId = (await book.send('StartFrame', { matchId: match.id })).frame.id;
    for (const [command, body] of [
      ['PotBall', { colour: 'red' }],
      ['ConcedeFrame', { player: 'Cy' }],
    ]) {
      const waiting = await pubs.submit('Annika', fixtureId, fresh(), { reason });
      await book.send(command, { frameId, ...body });
      expect(await pubs.show(fixtureId)).toMatchObject({ agreement: null, status: 'in-progress' });
      expect(
        await book.sql(`SELECT agreement FROM reporting.fixtures WHERE fixture_id = '${fixtureId}'`),
      ).toEqual([{ agreement: null }]);
      expect(await outcome(pubs.answer('ConfirmCard', 'Cy', waiting))).toBe('409 submission-changed');
    }
    const waiting = await pubs.submit('Annika', fixtureId, fresh(), { reason });
    await book.send('VoidMatch', { matchId: match.id, reason });
    expect(await pubs.confirm('Cy', waiting)).toMatchObject({ agreement: 'agreed', score: [2, 0] });
  });

  it("takes the place of a team score that it agrees with, and is ended by an admin's that replaces", async () => {
    const waiting = await pubs.submit('Annika', await pubs.next(), fresh());
    await book.send('RecordTeamScore', { fixtureId: waiting.id, score: [2, 0] });
    expect(await pubs.confirm('Cy', waiting)).toMatchObject({ agreement: 'agreed', detail: 'card' });

    const wrong = await pubs.submit('Annika', await pubs.next(), fresh());
    const score = { fixtureId: wrong.id, score: [1, 2] };
    await book.send('RecordTeamScore', score);
    expect(await outcome(pubs.answer('ConfirmCard', 'Cy', wrong))).toBe('409 already-exists');
    const { fixture } = await book.send('RecordTeamScore', { ...score, replace: true, reason });
    expect(fixture).toMatchObject({ agreement: null, score: [1, 2], correctedAt: null });
  });

  it("that is a correction is turned down by an admin's card of what stands", async () => {
    const card = fresh();
    const { id } = await pubs.confirm('Cy', await pubs.submit('Annika', await pubs.next(), card));
    await pubs.submit('Cy', id, fresh(), { reason });
    const { fixture } = await book.send('RecordSnookerCard', {
      fixtureId: id,
      ...card,
      replace: true,
      reason,
    });
    expect(fixture.submission).toBeUndefined();
  });

  it('is not asked again about a doubt that was accepted, but is about a new one', async () => {
    const [id, short] = [await pubs.next(), frames('88-20')];
    expect(await pubs.trySubmit('Annika', id, short)).toBe('422 in-doubt');
    const waiting = await pubs.submit('Annika', id, short, { accept: ['unlikely-result'] });
    await pubs.send('WithdrawEntrant', { entrant: 'Anchor', results: 'keep', reason });
    const { body } = await pubs.answer('ConfirmCard', 'Cy', waiting);
    expect(body.doubts.map(({ code }) => code)).toEqual(['entrant-withdrawn']);
    expect(await pubs.show(id)).toMatchObject({ agreement: 'waiting', status: 'scheduled' });
    expect(await pubs.confirm('Cy', waiting, { accept: ['entrant-withdrawn'] })).toMatchObject({
      agreement: 'agreed',
    });
    await pubs.send('ReinstateEntrant', { entrant: 'Anchor', reason });
  });

  it('is recorded at once where the rules ask for no confirmation, but a correction waits', async () => {
    const league = await withCaptains(book, { rules: { confirmation: 'none' } });
    const first = await league.submit('Annika', await league.next(), fresh());
    expect(first).toMatchObject({ status: 'played', score: [2, 0], agreement: null });
    const mend = await league.submit('Cy', first.id, fresh('31-64; 55-50'), { reason });
    expect(mend).toMatchObject({ score: [2, 0], agreement: 'waiting' });
  });

  it('holds up UndoDraw', async () => {
    const league = await withCaptains(book, {}, ENTRANTS.slice(0, 2));
    await league.submit('Annika', await league.next(), fresh());
    expect(await league.attempt('UndoDraw', { reason })).toBe('409 fixtures-played');
  });
});

describe('a captain', () => {
  it('sends a whole card, without figures of their own, and with few new players', async () => {
    const league = await withCaptains(book, { rules: { matches: 3 } });
    const id = await league.next();
    const match = (...players) => ({ players, framesWon: [2, 0] });
    const whole = (last) => ({ matches: [match('N1', 'N2'), match('N3', 'N4'), last] });
    const head = await book.head();
    expect(await league.trySubmit('Annika', id, fresh())).toBe('422 card-incomplete');
    expect(await league.trySubmit('Annika', id, whole({ ...match('Bob', 'Cy'), handicaps: [7, 0] }))).toBe(
      '403 forbidden',
    );
    expect(await league.trySubmit('Annika', id, whole(match('N5', 'N6')))).toBe('413 limit-exceeded');
    expect(await league.trySubmit('Annika', id, { home: [line('Bob', 100)], away: [] })).toBe(
      '422 wrong-sport',
    );
    expect(await league.trySubmit('Annika', id, {})).toBe('400 invalid-request');
    expect(await league.trySubmit('the admin', id, whole(match('N5', 'Cy')))).toBe('403 forbidden');
    expect(await book.head()).toBe(head);
    const answer = await book.send(
      'SubmitCard',
      { fixtureId: id, card: whole(match('N5', 'Cy')) },
      league.keys.Annika,
    );
    expect(answer.newPlayers).toEqual(['N1', 'N2', 'N3', 'N4', 'N5']);
  });

  it("cannot learn whose a stranger's member number is", async () => {
    await book.send('AddAlias', { player: 'Eve', name: '4711' });
    const card = { matches: [{ players: ['4711', 'Cy'], framesWon: [2, 0] }] };
    const { body } = await book.attempt(
      'SubmitCard',
      { fixtureId: await pubs.next(), card },
      pubs.keys.Annika,
    );
    expect([body.code, body.detail]).toEqual(['name-in-use', expect.not.stringContaining('Eve')]);
  });

  it('submits 50 times for a fixture, which leaves the other side its own', async () => {
    const [fixtureId, card] = [await pubs.next(), fresh()];
    const commands = Array(50).fill({ type: 'SubmitCard', fixtureId, card });
    expect(
      await outcome(book.request('POST', '/v1/commands', { body: { commands }, ...pubs.keys.Annika })),
    ).toBe('200');
    expect(await pubs.trySubmit('Annika', fixtureId, card)).toBe('413 limit-exceeded');
    expect(await pubs.trySubmit('Cy', fixtureId, fresh())).toBe('200');
  });

  it('of both sides submits for the home side, and confirms neither', async () => {
    const league = await withCaptains(book, {}, [
      ENTRANTS[0],
      { ...ENTRANTS[1], captains: ['Annika', 'Cy'] },
    ]);
    const card = fresh();
    const theirs = await league.submit('Cy', await league.next(), card);
    expect(await outcome(league.answer('ConfirmCard', 'Annika', theirs))).toBe('403 forbidden');
    const own = await league.submit('Annika', theirs.id, card);
    expect(own).toMatchObject({ agreement: 'waiting', submission: { side: 'home' } });
    expect(await outcome(league.answer('ConfirmCard', 'Annika', own))).toBe('403 forbidden');
  });

  it("loses a knockout's card when another side goes through", async () => {
    const entrants = ['Annika', 'Bob', 'Cy', 'Dee'].map((name, index) => ({
      players: [name],
      seed: index + 1,
    }));
    const cup = await withCaptains(book, { format: 'knockout' }, entrants);
    const [one, other, final] = (await cup.send('DrawFixtures')).fixtures;
    for (const { id } of [one, other])
      await book.send('AwardFixture', { fixtureId: id, outcome: 'home', reason });
    const waiting = await cup.submit('Annika', final.id, { matches: [{ framesWon: [2, 1] }] });
    expect(waiting.submission.card.matches[0].players).toEqual(['Annika', 'Bob']);
    await book.send('ReopenFixture', { fixtureId: other.id, reason });
    await book.send('AwardFixture', { fixtureId: other.id, outcome: 'away', reason });
    expect(await cup.show(final.id)).toMatchObject({ agreement: null });
    expect(await outcome(cup.answer('ConfirmCard', 'Cy', waiting))).toBe('409 submission-changed');
  });
});

describe('a bowling card', () => {
  const rules = { games: 1, handicap: { basis: 200, percent: 100 }, enteringGames: 0 };
  const card = (home, away) => ({ home: [line('Annika', home)], away: [line('Cy', away)] });

  it('is scored with the handicaps as they are now', async () => {
    const league = await withCaptains(book, { sport: 'bowling', rules });
    const [first, second] = [await league.next(), await league.next()];
    const earlier = await league.submit('Annika', first, card(150, 180));
    expect((await league.submit('Annika', second, card(170, 171))).submission.score).toEqual([200, 200]);
    await league.confirm('Cy', earlier);
    const waiting = await league.show(second);
    expect(waiting.submission).toMatchObject({ score: [220, 191], points: [2, 0] });
    expect(await league.confirm('Cy', waiting)).toMatchObject({ score: [220, 191], points: [2, 0] });
  });

  it('keeps an average that a scorer stated, and can state none', async () => {
    const league = await withCaptains(book, { sport: 'bowling', rules });
    const id = await league.next();
    const stated = { ...card(141, 142), home: [{ ...line('Annika', 141), average: 190 }] };
    expect(await league.trySubmit('Annika', id, stated)).toBe('403 forbidden');
    await book.send('RecordBowlingCard', { fixtureId: id, ...stated });
    const mend = await league.submit('Annika', id, card(161, 142), { reason });
    expect(await league.confirm('Cy', mend)).toMatchObject({ score: [171, 200] });
  });

  it('is ended by a roll in a game that had begun', async () => {
    const league = await withCaptains(book, { sport: 'bowling', rules });
    const fixtureId = await league.next();
    const { game } = await book.send('StartFixtureGame', {
      fixtureId,
      home: [{ player: 'Annika' }],
      away: [{ player: 'Cy' }],
    });
    await league.submit('Annika', fixtureId, card(122, 123), { reason });
    await book.send('RollBall', { gameId: game.id, pins: 7 });
    expect(await league.show(fixtureId)).toMatchObject({ agreement: null, status: 'in-progress' });
  });

  it('of a bye waits for an admin', async () => {
    const league = await withCaptains(book, { sport: 'bowling', rules });
    await league.send('DrawFixtures');
    const bye = (await league.fixtures('entrant=Anchor')).find(({ away }) => !away);
    const alone = { home: [line('Cy', 133)] };
    const waiting = await league.submit('Cy', bye.id, alone);
    expect(await outcome(league.answer('ConfirmCard', 'Dee', waiting))).toBe('403 forbidden');
    expect(await league.confirm('the admin', waiting)).toMatchObject({
      agreement: 'settled',
      status: 'played',
    });
  });
});

describe('a card and an import', () => {
  const entrants = [
    { name: 'Larks', players: ['Gil'] },
    { name: 'Wrens', players: ['Hew', 'Ivo'] },
  ];
  const rules = {
    teamSize: 2,
    games: 2,
    points: { bowlerGame: 1 },
    parts: [{ name: 'Autumn', firstRound: 1 }],
  };
  let league: typeof pubs;
  const card = (first) => ({
    home: [line('Vacant', null, null), line('Gil', first, 151)],
    away: [line('Hew', 110, 111), line('Ivo', 160, 161)],
  });
  const undo = ({ importId }) => book.send('UndoImport', { importId, reason });
  const sheetOf = (...rows) => ({ fileName: 'night.csv', content: rows.join('\n') });
  beforeAll(async () => (league = await withCaptains(book, { sport: 'bowling', rules }, entrants)));

  it('may keep a place vacant, and is still agreed once a sheet that changed it is undone', async () => {
    const { fixture } = await league.send('AddFixture', {
      home: 'Larks',
      away: 'Wrens',
      date: '2023-05-01',
      round: 1,
    });
    const waiting = await league.submit('Gil', fixture.id, card(170));
    expect(waiting.submission.card).toMatchObject(card(170));
    const agreed = await league.confirm('Hew', waiting);
    expect(agreed.games[0].home).toMatchObject([
      { kind: 'vacancy', points: 1 },
      { player: 'Gil', points: 1 },
    ]);
    expect((await book.request('GET', '/v1/players/Vacant')).status).toBe(404);
    expect((await book.get('/v1/players/Gil/overview')).entries).toMatchObject([
      { parts: [{ part: 'Autumn', name: 'Larks', position: 1, points: 3 }] },
    ]);

    const mend = {
      ...sheetOf('Date,Name,Game 1,Game 2', '2023-05-01,Gil,130,151', '2023-05-01,Hew,110,111'),
      replace: true,
      reason,
    };
    expect((await book.send('ImportScoreSheet', { ...mend, dryRun: true })).changes).toMatchObject([
      { line: 2, playedOn: '2023-05-01', number: null, lane: null, players: ['Gil', 'Hew', 'Ivo'] },
    ]);
    const imported = await book.send('ImportScoreSheet', mend);
    expect(await league.show(fixture.id)).toMatchObject({ agreement: null, correctedAt: expect.any(String) });
    await undo(imported);
    expect(await league.show(fixture.id)).toEqual(agreed);
    expect((await book.get(`/v1/bowling/games/${agreed.games[0].gameId}`)).correctedAt).toBeNull();
    expect((await book.get('/v1/fixtures?agreement=agreed&player=Gil')).items).toHaveLength(1);
  });

  it('waits again once a league sheet that set it aside is undone', async () => {
    const waiting = await league.submit(
      'Gil',
      await league.fixture('Larks', 'Wrens', '2023-05-08'),
      card(171),
    );
    const rows = ['2023-05-08,Larks,Gil,99,98', '2023-05-08,Wrens,Hew,97,96'];
    await undo(await league.send('ImportLeagueSheet', sheetOf('Date,Team,Name,Game 1,Game 2', ...rows)));
    expect(await league.confirm('Hew', waiting)).toMatchObject({ agreement: 'agreed', correctedAt: null });
  });
});
