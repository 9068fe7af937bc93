import { DESKTOP, openClub } from './club';
import { expectNoFaults } from './faults';
import { lineOf } from './play';
import {
  button,
  card,
  expectInSight,
  expectScores,
  expectTexts,
  expectToSee,
  fill,
  follow,
  press,
} from './screen';
import { addressOf, close, confirm, enter, item, openFixture, openPreset, typeCells } from './secretary';

const club = openClub();

it('runs a bowling league by cards, with the points as they are typed, to its prize list', async () => {
  const page = await club.visit('/competitions');
  await openPreset(page, 'Handicap team bowling', {
    Name: 'Tuesday Pairs',
    'Bowlers a side': '2',
    'Games a fixture': '2',
  });
  await expectToSee(page, 'an average of 150 gets 40 pins a game');
  await press(page, 'Create the competition');
  await enter(page, { Owls: ['Ann', 'Bob'], Herons: ['Cyril', 'Deirdre'] });
  const league = addressOf(page);
  await button(item(page, 'Owls'), 'Averages…').click();
  await confirm(page, 'Save them', { Ann: '150', Bob: '160' });
  await press(page, 'Draw the fixtures…');
  await confirm(page, 'Make the draw', { 'First date': '2024-09-03', 'Times they meet': '2' });

  // Owls have 40 and 32 a game, and a blind of 150. Herons' first night gives 180 and 140, so 16 and 48.
  await openFixture(page, league, /Owls v Herons/);
  await follow(page, 'Enter the card');
  await page.getByLabel('Ann, game 1').focus();
  await typeCells(page, 170, 140, 'b', 155, 190);
  await page.reload();
  await page.getByLabel('Cyril, game 2').focus();
  await typeCells(page, 170, 130, 150);
  await expectTexts(page.getByRole('status'), ['Owls 1–2 Herons Pins 759–768 · Complete']);
  await expectNoFaults(page);
  await page.keyboard.press('Enter');
  await expectScores(page, 1, 2);
  await expectToSee(page, 'Won by Herons · Pins 759–768');
  await expectNoFaults(page);
  await press(page, '16: Handicap of Cyril');
  await expectToSee(page, '360 pins in 2 games is an average of 180');
  await expectNoFaults(page);
  await press(page, 'Close');

  await follow(page, 'Replace the card');
  await fill(page, { 'Ann, game 2': '180', Reason: 'Misread' });
  await expectTexts(page.getByRole('status'), ['Owls 3–0 Herons Pins 799–768 · Complete']);
  await press(page, 'Replace the card');
  await expectToSee(page, 'Won by Owls · Pins 799–768');

  // One game of the return is on a card, with a vacancy of 120 + 64, and the other is started at the lane.
  await openFixture(page, league, /Herons v Owls/);
  await follow(page, 'Enter the card');
  await fill(page, { 'Cyril, game 1': '200', 'Ann, game 1': '150' });
  await page.getByLabel('Bob, blind').check();
  await expectTexts(page.getByRole('status'), ['Herons 1–0 Owls Pins 400–372 · So far']);
  await press(page, 'Record the card', 'Record them as vacancies');
  await expectToSee(page, 'Unfinished, so it does not count yet · Pins 400–372');
  const wall = await club.visit(`${new URL(page.url()).pathname}?wall`, undefined, DESKTOP);
  await press(page, 'Start game 2…');
  await expectNoFaults(page);
  await confirm(page, 'Start game 2');
  await expectTexts(wall.locator('td.total'), ['0', '0']);
  await expectNoFaults(wall);
  await follow(page, 'Fixture');
  await press(page, 'Take a game out…');
  await page.getByLabel('Which').selectOption({ index: 1 });
  await confirm(page, 'Take it out', { Reason: 'Practice' });

  const { today } = await club.book.get('/v1/me');
  await club.book.send('ImportGameFile', {
    fileName: `Game_1_${today.replaceAll('-', '_')}`,
    content: [lineOf('Cyril', 4, 4), lineOf('Ann', 3, 3)].join('\n'),
  });
  await press(page, 'Tie in a game…');
  await fill(page, { 'Played on': today });
  await page.getByLabel('Which').selectOption({ label: 'Cyril 80, Ann 60' });
  await page.getByRole('checkbox', { name: 'Bob' }).check();
  await expectNoFaults(page);
  await confirm(page, 'Tie it in');
  await expectToSee(page, 'Won by Herons · Pins 680–654');

  await page.goto(`${league}?view=figures`);
  await expectTexts(card(page, 'Teams').locator('.strong'), ['1,453', '1,448']);
  await expectNoFaults(page);
  await close(page, league);
  await expectTexts(card(page, 'Prize list').locator('.winners'), ['Owls', 'Herons', 'Ann', 'Ann']);
  await expectNoFaults(page);
}, 240_000);

it("says which match of a card is wrong, keeps the card, and lists the day's fixture on the front page", async () => {
  const { today } = await club.book.get('/v1/me');
  const rules = { matches: 3, bestOf: 3 };
  const competitionId = (await club.book.send('CreateCompetition', { name: 'Pubs', sport: 'snooker', rules }))
    .competition.id;
  await club.book.send('AddEntrant', { competitionId, name: 'Anchor', players: ['Edgar', 'Flora'] });
  await club.book.send('AddEntrant', { competitionId, name: 'Plough', players: ['Gus', 'Hilda'] });
  await club.book.send('AddFixture', { competitionId, home: 'Anchor', away: 'Plough', date: today });
  const { key } = (await club.book.request('POST', '/v1/keys', { body: { name: 'marker', role: 'scorer' } }))
    .body;

  const page = await club.visit('/', key);
  await expectNoFaults(page);
  await follow(page, 'Anchor v Plough');
  await card(page, 'Corrections').waitFor();
  expect(await button(page, 'Award…').count()).toBe(0);
  await follow(page, 'Enter the card');
  await card(page, 'Match 2').getByLabel('Frame 1, home').focus();
  await typeCells(page, 60, 60, 70, 20, 55, 41);
  await press(page, 'Record the card');
  await expectToSee(page.getByRole('alert'), /^Match 2: .*60-60/);
  await expectNoFaults(page);
  await fill(card(page, 'Match 2'), { 'Frame 1, away': '67' });
  await press(page, 'Record the card');
  await expectTexts(card(page, 'Matches').getByRole('link'), ['Flora 2–1 Hilda']);
  await page.goto(club.url('/enter?kind=card'));
  await page.getByRole('link', { name: /^Anchor 2–1 Plough/ }).click();
  await expectTexts(page.getByRole('status'), ['Anchor 2–1 Plough Points 0–0 · So far']);
  expect(await button(page, 'Clear the card…').count()).toBe(0);
});

/** The one fixture of a new league of two teams. */
async function fixtureOf(name: string, sport: string, rules: object, teams: Record<string, string[]>) {
  const competitionId = (await club.book.send('CreateCompetition', { name, sport, rules })).competition.id;
  for (const [name, players] of Object.entries(teams))
    await club.book.send('AddEntrant', { competitionId, name, players });
  const [home, away] = Object.keys(teams);
  return (await club.book.send('AddFixture', { competitionId, home, away })).fixture.id as string;
}

it('starts a replacement from the recorded snooker card, so that one score can be mended alone', async () => {
  const fixtureId = await fixtureOf(
    'Clubs',
    'snooker',
    { matches: 5, bestOf: 3 },
    { Legion: ['Ivor', 'Jo', 'Kit', 'Lena'], Mill: ['Max', 'Ned', 'Oz', 'Pia'] },
  );
  await club.book.send('RecordSnookerCard', {
    fixtureId,
    matches: [
      { players: ['Ivor', 'Max'], frames: '72(50)-31; 20-61; 66-48', handicaps: [14, 0] },
      { players: ['Jo', 'Ned'], framesWon: [0, 2], breaks: [{ player: 'Ned', points: 41 }] },
      { forfeitedBy: 'away' },
    ],
  });
  const { match } = await club.book.send('RecordMatchResult', {
    players: ['Oz', 'Kit'],
    frames: '80-10; 70-20',
  });
  await club.book.send('AddPlay', { fixtureId, playId: match.id });

  const page = await club.visit(`/fixtures/${fixtureId}?card=replace`);
  await expectTexts(page.locator('.card-match .badge'), ['2–1', '0–2', '2–0', '0–2']);
  expect(await card(page, 'Match 5').getByLabel('Home player', { exact: true }).inputValue()).toBe('Lena');
  await fill(card(page, 'Match 1'), { 'Frame 3, away': '68' });
  await fill(page, { Reason: 'Misread' });
  await press(page, 'Replace the card');
  await expectScores(page, 3, 6);
  await expectTexts(card(page, 'Corrections').locator('q'), ['Misread']);
  const { matches } = await club.book.get(`/v1/fixtures/${fixtureId}`);
  expect(matches[0].handicaps).toEqual([14, 0]);
  for (const [name, highestBreak] of Object.entries({ Ivor: 50, Ned: 41 }))
    expect((await club.book.get(`/v1/players/${name}`)).snooker).toMatchObject({ highestBreak });
});

it('gives each team of five its own sheet on the wall, all in sight', async () => {
  const five = (team: string) => ['Amy', 'Ben', 'Col', 'Dot', 'Eli'].map((name) => `${name} ${team}`);
  const teams = { Kings: five('King'), Rooks: five('Rook') };
  const fixtureId = await fixtureOf('Fives', 'bowling', { teamSize: 5 }, teams);
  const [home, away] = Object.values(teams).map((names) => names.map((player) => ({ player })));
  await club.book.send('StartFixtureGame', { fixtureId, home, away });
  const wall = await club.visit(`/fixtures/${fixtureId}?wall`, undefined, DESKTOP);
  for (const [team, names] of Object.entries(teams)) {
    const sheet = wall.getByRole('table', { name: `Scoresheet of ${team}` });
    await expectTexts(sheet.getByRole('link'), names);
    await expectInSight(sheet);
  }
  await expectNoFaults(wall);
});

it('leaves live matches that were conceded while ahead, or at 7-0, as they are when the card is replaced', async () => {
  const teams = { Swan: ['Quin', 'Rae', 'Sol'], Stag: ['Tam', 'Uma', 'Vic'] };
  const fixtureId = await fixtureOf('Inns', 'snooker', { matches: 3, bestOf: 1 }, teams);
  for (const [players, conceder] of [
    [['Quin', 'Tam'], 'Quin'],
    [['Rae', 'Uma'], 'Uma'],
  ]) {
    const { match } = await club.book.send('StartFixtureMatch', { fixtureId, players });
    const frameId = (await club.book.send('StartFrame', { matchId: match.id })).frame.id;
    for (const colour of ['red', 'pink']) await club.book.send('PotBall', { frameId, colour });
    await club.book.send('ConcedeFrame', { frameId, player: conceder });
  }
  await club.book.send('RecordSnookerCard', {
    fixtureId,
    matches: [{ players: ['Sol', 'Vic'], frames: '60-30' }],
  });
  const matches = async () => (await club.book.get(`/v1/fixtures/${fixtureId}`)).matches;
  const live = (await matches()).slice(0, 2);

  const page = await club.visit(`/fixtures/${fixtureId}?card=replace`);
  await expectTexts(page.locator('.card-match .badge'), ['0–1', '1–0', '1–0']);
  await fill(page, { Reason: 'Misread' });
  await fill(card(page, 'Match 1'), { 'Frame 1, home': '47' });
  await press(page, 'Replace the card');
  await expectToSee(page.getByRole('alert'), 'Match 1 was scored live');
  await fill(card(page, 'Match 1'), { 'Frame 1, home': '7' });
  await fill(card(page, 'Match 3'), { 'Frame 1, away': '70' });
  await expectTexts(page.getByRole('status'), ['Swan 1–2 Stag Points 0–2 · Complete']);
  await press(page, 'Replace the card');
  await expectScores(page, 1, 2);
  expect((await matches()).slice(0, 2)).toEqual(live);
});

it('tallies places, short sides and carried pins as Scorebook does, and keeps a vacancy in its place', async () => {
  const rules = {
    teamSize: 3,
    games: 2,
    handicap: { basis: 200, percent: 100 },
    points: { game: 1, bowlerGame: 1 },
  };
  const teams = { Larks: ['Wyn', 'Xia', 'Yan', 'Zed'], Wrens: ['Abe', 'Bea', 'Cal'] };
  const fixtureId = await fixtureOf('Trios', 'bowling', rules, teams);
  const { competitionId } = await club.book.get(`/v1/fixtures/${fixtureId}`);
  for (const player of Object.values(teams).flat())
    await club.book.send('SetAverage', { competitionId, player, pins: 1500, games: 10 });
  const page = await club.visit(`/fixtures/${fixtureId}?card`);
  // All have 50. In game 1 a vacancy of 200 meets Abe's 190, and Larks win it and every place. In game 2 Wrens are short.
  const scores = { Xia: [120, 150], Yan: [190, 130], Abe: [140, 200], Bea: [110], Cal: [180] };
  for (const [player, pins] of Object.entries(scores))
    for (const [game, each] of pins.entries())
      await fill(page, { [`${player}, game ${game + 1}`]: String(each) });
  const tally = ['Larks 7–0 Wrens Pins 1,190–1,230 · Complete'];
  await expectTexts(page.getByRole('status'), tally);
  await press(page, 'Record the card', 'Record them as vacancies');
  await expectScores(page, 7, 0);
  await expectToSee(page, 'Pins 1,190–1,230');
  await follow(page, 'Replace the card');
  await expectTexts(page.getByRole('status'), tally);
});

it('holds a place with Vacant or with no name, on a roster that has nobody to spare', async () => {
  const rules = { teamSize: 2, games: 1, points: { game: 1, bowlerGame: 1 } };
  const fixtureId = await fixtureOf('Duos', 'bowling', rules, { Jays: ['Dot'], Terns: ['Fay', 'Gil'] });
  const places = async () =>
    (await club.book.get(`/v1/fixtures/${fixtureId}`)).games[0].home.map(({ player, score }) => [
      player,
      score,
    ]);
  const page = await club.visit(`/fixtures/${fixtureId}?card`);
  await fill(page, { 'Home bowler 1': '', 'Home bowler 2': 'Dot' });
  await fill(page, { 'Dot, game 1': '150', 'Fay, game 1': '160', 'Gil, game 1': '140' });
  await press(page, 'Record the card', 'Record them as vacancies');
  await expectScores(page, 1, 2);
  expect(await places()).toEqual([
    [null, 120],
    ['Dot', 150],
  ]);

  await follow(page, 'Replace the card');
  expect(await page.getByLabel('Home bowler 1', { exact: true }).inputValue()).toBe('Vacant');
  await expectNoFaults(page);
  await fill(page, { 'Home bowler 1, game 1': '155', Reason: 'Misread' });
  await press(page, 'Replace the card');
  await expectToSee(page.getByRole('alert'), 'A vacant place has no score of its own');
  await fill(page, { 'Home bowler 1, game 1': '', 'Dot, game 1': '190' });
  await press(page, 'Replace the card');
  await expectScores(page, 2, 1);
  expect(await places()).toEqual([
    [null, 120],
    ['Dot', 190],
  ]);
  expect((await club.book.get('/v1/players?search=Vacant')).items).toEqual([]);
});

it('does not undo a correction that is made while the replacing card is on its way', async () => {
  const rules = { teamSize: 1, games: 1 };
  const fixtureId = await fixtureOf('Solos', 'bowling', rules, { Kites: ['Hal'], Swifts: ['Ida'] });
  const { fixture } = await club.book.send('RecordBowlingCard', {
    fixtureId,
    home: [{ player: 'Hal', scores: [150] }],
    away: [{ player: 'Ida', scores: [140] }],
  });
  const page = await club.visit(`/fixtures/${fixtureId}?card=replace`);
  await fill(page, { 'Hal, game 1': '155', Reason: 'Misread' });
  await page.route('**/v1/commands/RecordBowlingCard', async (route) => {
    const [{ gameId }] = fixture.games;
    await club.book.send('CorrectGame', { gameId, player: 'Ida', score: 170, reason: 'Misread' });
    await route.continue();
  });
  await press(page, 'Replace the card');
  await expectToSee(page.getByRole('alert'), 'The record has changed');
  await expectToSee(page, 'Ida (away), game 1: was 140, now 170');
  // The fixture's own version has not moved, so only that of its play can have stopped the card.
  expect(await club.book.get(`/v1/fixtures/${fixtureId}`)).toMatchObject({
    version: fixture.version,
    score: [150, 170],
  });
});
