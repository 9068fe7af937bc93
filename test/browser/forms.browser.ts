import type { Page } from 'playwright-core';
import { competitionOn, line, reason } from '../competitions/league';
import { openClub } from './club';
import { expectNoFaults } from './faults';
import { button, card, expectSoon, expectTexts, expectToSee, fill, press } from './screen';
import { confirm, item, pressAndLose } from './secretary';

const club = openClub();

const count = async (list: string) => (await club.book.get(`/v1/${list}`)).items.length;

async function bowlingFixture(rules: object) {
  const league = await competitionOn(club.book, { sport: 'bowling', rules: { teamSize: 2, ...rules } }, [
    { name: 'Owls', players: ['Olga', 'Otto'] },
    { name: 'Herons', players: ['Hugh', 'Hilda'] },
  ]);
  const fixtureId = await league.fixture('Owls', 'Herons');
  const games = async () => (await club.book.get(`/v1/fixtures/${fixtureId}`)).games;
  return { league, fixtureId, games, route: `/fixtures/${fixtureId}` };
}

const GAME_ONE = {
  'Olga, game 1': '150',
  'Otto, game 1': '140',
  'Hugh, game 1': '130',
  'Hilda, game 1': '120',
};

describe('after a lost answer', () => {
  const result = (one: string, other: string) => ({
    'Player 1': one,
    'Player 2': other,
    'Won, player 1': '3',
    'Won, player 2': '1',
  });

  it('records a snooker result once, through a reload', async () => {
    const page = await club.visit('/enter?kind=snooker');
    await fill(page, result('Ann', 'Bob'));
    await pressAndLose(club, page, 'Record the result');
    await page.reload();
    await expectToSee(page, 'No answer came');
    await press(page, 'Record the result');
    await expectToSee(page, 'Recorded: Ann 3, Bob 1');
    expect(await count('snooker/matches?player=Ann')).toBe(1);
  });

  it('asks before it records a result that was edited meanwhile', async () => {
    const page = await club.visit('/enter?kind=snooker');
    await fill(page, result('Cyril', 'Deirdre'));
    await pressAndLose(club, page, 'Record the result');
    await fill(page, { 'Won, player 2': '2' });
    await press(page, 'Record the result');
    await expectToSee(page, 'This was recorded as you first sent it');
    expect(await count('snooker/matches?player=Cyril')).toBe(1);
    await press(page, 'Record this one as well');
    await expectToSee(page, 'Recorded: Cyril 3, Deirdre 2');
  });

  it.each([3, 1])('keeps game 1 of %i in its place on a card', async (due) => {
    const { route, games } = await bowlingFixture({ games: due });
    const page = await club.visit(`${route}?card`);
    await fill(page, GAME_ONE);
    await pressAndLose(club, page, 'Record the card');
    await page.reload();
    expect(await page.getByLabel('Olga, game 1').inputValue()).toBe('150');
    await press(page, 'Record the card');
    await page.locator('.fixture-board').waitFor();
    expect(await games()).toHaveLength(1);
  });

  it('records a dialog once, though it is typed again after a reload', async () => {
    const { league } = await bowlingFixture({});
    const page = await club.visit(`/competitions/${league.id}?view=entrants`);
    const adjustment = { Points: '2', Reason: 'A late card' };
    await button(item(page, 'Owls'), 'Adjust…').click();
    await fill(page, adjustment);
    await pressAndLose(club, page, 'Adjust the points');
    await page.reload();
    await button(item(page, 'Owls'), 'Adjust…').click();
    await confirm(page, 'Adjust the points', adjustment);
    expect(await league.points()).toEqual(['1 Herons 0', '2 Owls -2']);
  });
});

describe('a draft of a replacement', () => {
  it('shows a correction that was made under it, and does not undo it', async () => {
    const { fixtureId, route, games } = await bowlingFixture({ games: 1 });
    const [home, away] = [
      [line('Olga', 150), line('Otto', 140)],
      [line('Hugh', 130), line('Hilda', 120)],
    ];
    await club.book.send('RecordBowlingCard', { fixtureId, home, away });
    const page = await club.visit(`${route}?card=replace`);
    await fill(page, { 'Otto, game 1': '141', Reason: 'Misread' });
    await page.goto(club.url('/'));
    await club.book.send('CorrectGame', {
      gameId: (await games())[0].gameId,
      player: 'Olga',
      score: 160,
      reason,
    });
    await page.goto(club.url(`${route}?card=replace`));
    const changes = card(page, 'Changed since this was begun');
    await expectTexts(changes.locator('li'), ['Olga (home), game 1: was 150, now 160']);
    await press(page, 'Replace the card');
    await expectToSee(page.getByRole('alert'), 'The record has changed');
    await expectNoFaults(page);
    expect((await games())[0].home).toMatchObject([{ score: 160 }, { score: 140 }]);

    await press(page, 'Start again from the record');
    await fill(page, { 'Otto, game 1': '141', Reason: 'Misread' });
    await press(page, 'Replace the card');
    await page.locator('.fixture-board').waitFor();
    expect((await games())[0].home).toMatchObject([{ score: 160 }, { score: 141 }]);
  });

  it('goes ahead over a snooker card that changed, once that is seen', async () => {
    const league = await competitionOn(club.book, { sport: 'snooker', rules: { bestOf: 1 } }, [
      { players: ['Ivor'] },
      { players: ['Max'] },
    ]);
    const fixtureId = await league.fixture('Ivor', 'Max');
    const cardOf = (frames: string) => ({ fixtureId, matches: [{ players: ['Ivor', 'Max'], frames }] });
    await club.book.send('RecordSnookerCard', cardOf('60-30'));
    const page = await club.visit(`/fixtures/${fixtureId}?card=replace`);
    await fill(page, { 'Frame 1, away': '70', Reason: 'Misread' });
    await club.book.send('RecordSnookerCard', { ...cardOf('61-30'), replace: true, reason });
    await expectToSee(page, 'Match 1, frame 1: was 60–30, now 61–30');
    await press(page, 'Keep what I typed', 'Replace the card');
    await expectToSee(page, 'Won by Max');
  });
});

it('asks before an empty side, or an empty cell, becomes vacancies', async () => {
  const { route, games } = await bowlingFixture({ games: 1 });
  const page = await club.visit(`${route}?card`);
  await fill(page, { 'Olga, game 1': '150', 'Otto, game 1': '140' });
  await press(page, 'Record the card');
  await expectTexts(page.getByRole('alert').locator('p'), ['Herons have no score at all.']);
  await fill(page, { 'Hugh, game 1': '130' });
  await press(page, 'Record the card');
  await expectTexts(page.getByRole('alert').locator('p'), [
    'Herons have 1 empty place in game 1: Hilda has no score.',
  ]);
  await expectNoFaults(page);
  expect(await games()).toEqual([]);
  await press(page, 'Record them as vacancies');
  await page.locator('.fixture-board').waitFor();
  expect((await games())[0].away).toMatchObject([{ score: 130 }, { kind: 'vacancy' }]);
});

describe('a night of bowling', () => {
  async function enterLine(page: Page, name: string, ...scores: string[]) {
    await fill(page, { 'Bowler 1': name, 'Lane of bowler 1': '7' });
    for (const [game, score] of scores.entries())
      await fill(page, { [`Game ${game + 1} of bowler 1`]: score });
    await press(page, 'Record the games');
  }

  it('keeps its date, is known when typed again, takes a bowler who was left out, and moves', async () => {
    const page = await club.visit('/enter');
    await fill(page, { Date: '2024-03-05' });
    await enterLine(page, 'Nina', '150', '160');
    await expectTexts(page.getByRole('status'), ['Recorded: 2 games of 5 Mar 2024']);
    expect(await page.getByLabel('Date').inputValue()).toBe('2024-03-05');

    await enterLine(page, 'nina', '150', '160');
    await expectTexts(page.getByRole('status'), ['Already recorded: 2 games of 5 Mar 2024']);

    await enterLine(page, 'Percy', '170');
    await expectToSee(page, 'Game 1, lane 7 is already recorded, without Percy.');
    await press(page, 'Add the bowlers who were left out');
    await expectTexts(page.getByRole('status'), ['Recorded: 1 game of 5 Mar 2024']);

    await press(page, 'Move the night…');
    await expectNoFaults(page);
    await confirm(page, 'Move them', { 'New date': '2024-03-12', Reason: 'The wrong week' });
    const { items } = await club.book.get('/v1/bowling/games?player=Nina&status=finished');
    expect(items.toSorted((one, other) => one.number - other.number)).toMatchObject([
      { playedOn: '2024-03-12', result: 'Percy', players: [{ total: 150 }, { total: 170 }] },
      { playedOn: '2024-03-12', players: [{ total: 160 }] },
    ]);
  });
});

it('stops a blank name, and a handicap of 2000, in the form', async () => {
  const { frame } = await club.book.send('StartFrame', { players: ['Gus', 'Walt'] });
  const page = await club.visit(`/frames/${frame.id}`);
  const commands: string[] = [];
  page.on('request', (request) => request.method() === 'POST' && commands.push(request.url()));
  await press(page, 'Amend…');
  await fill(page, { 'Player 1': '  ', Reason: 'Forgotten' });
  await press(page, 'Amend');
  await expectTexts(page.getByRole('alert'), ['“Player 1” is blank.']);
  await fill(page, { 'Player 1': 'Gus', 'Handicap 2': '2000' });
  await press(page, 'Amend');
  await expectSoon(() => page.locator('input:invalid').count(), 1);
  expect(commands).toEqual([]);
});
