import fc from 'fast-check';
import { DEFAULT_RULES } from '../rules';
import { Season } from '../season.testing';
import { bowlers } from '../tables/players';
import { handicapOf } from './averages';
import { scoreFixtures } from './score-fixtures';

const handicap = { basis: 200, percent: 70 };
const league = (rules = {}) => new Season('bowling', { handicap, ...rules });
const week = (season, number, away = 'Hares') => season.fixture('Owls', away, `2024-01-0${number}`);
const firstPlace = (season, sheet) => season.scored(sheet).games[0].home[0];

describe('a handicap', () => {
  it.each([
    [{ basis: 200, percent: 70 }, 110, 63],
    [{ basis: 220, percent: 90 }, 185, 31],
    [{ basis: 200, percent: 66.67 }, 50, 100],
    [{ basis: 200, percent: 80 }, 215, 0],
    [{ basis: 200, percent: 100, most: 50 }, 100, 50],
    [null, 100, 0],
  ])('under %j for an average of %i is %i', (rule, average, expected) => {
    expect(handicapOf({ ...DEFAULT_RULES.bowling, handicap: rule }, average)).toBe(expected);
  });
});

describe('an average', () => {
  it('comes from the first night, then from earlier games with the fraction dropped', () => {
    const season = league();
    const first = season.bowl(week(season, 1), { Ann: [150, 151, 151] });
    const second = season.bowl(week(season, 2), { Ann: [300, 300, 300] });
    expect(firstPlace(season, first)).toMatchObject({
      average: 150,
      averageFrom: 'first-night',
      handicap: 35,
    });
    expect(firstPlace(season, second)).toMatchObject({ average: 150, averageFrom: 'games' });
  });

  it('is the entering one until enough games are bowled, unless the card states one', () => {
    const season = league({ enteringGames: 6 }).tell('AverageSet', { playerId: 'Ann', average: 180 });
    const weeks = [1, 2, 3].map((number) => season.bowl(week(season, number), { Ann: [100, 100, 100] }));
    weeks.push(season.bowl(week(season, 4), { Ann: [100, 100, 100] }, {}, { Ann: 140 }));
    expect(weeks.map((sheet) => firstPlace(season, sheet).average)).toEqual([180, 180, 100, 140]);
  });

  it('leaves out the same day and cancelled fixtures, but not awarded ones', () => {
    const season = league({ games: 1 });
    season.append(season.bowl(week(season, 1), { Ann: [100] }), 'FixtureAwarded', { outcome: 'away' });
    season.append(season.bowl(week(season, 2), { Ann: [200] }), 'FixtureCancelled');
    season.bowl(week(season, 3), { Ann: [300] });
    expect(firstPlace(season, season.bowl(week(season, 3), { Ann: [0] })).average).toBe(100);
  });

  it('joins the games of merged players, but not once the competition is closed', () => {
    const season = league({ games: 1 });
    season.bowl(week(season, 1), { Anne: [100] });
    const second = season.bowl(week(season, 2), { Ann: [160] });
    season.merged = { Anne: 'Ann' };
    expect(firstPlace(season, second).average).toBe(100);
    season.tell('CompetitionClosed', { table: [], winnerId: null, merged: [] });
    expect(firstPlace(season, second).average).toBe(160);
  });
});

describe('a fixture', () => {
  it('gives points for each game and the series, halved in a tie', () => {
    const season = league({ handicap: null, points: { game: 2, series: 1 } });
    const sheet = season.bowl(week(season, 1), { Ann: [150, 100, 200] }, { Cy: [150, 101, 100] });
    expect(season.scored(sheet)).toMatchObject({
      status: 'played',
      score: [450, 351],
      points: [4, 3],
      outcome: 'home',
    });
  });

  it('counts only finished games while it is in progress', () => {
    const season = league({ handicap: null });
    const sheet = season.bowl(week(season, 1), { Ann: [150, 0] }, { Cy: [140, 0] });
    season.mend(sheet, 1, (game) => (game.status = 'in-progress'));
    expect(season.scored(sheet)).toMatchObject({
      status: 'in-progress',
      score: [150, 140],
      points: [1, 0],
      outcome: null,
    });
  });

  it('scores blinds, leavers and vacancies', () => {
    const season = league({ teamSize: 5, games: 1 }).tell('AverageSet', { playerId: 'Bob', average: 150 });
    season.tell('AverageSet', { playerId: 'Dee', average: 5 });
    const sheet = season.bowl(week(season, 1), { Ann: [200], Bob: ['blind'], Cy: ['blind'], Dee: [0] });
    season.mend(sheet, 0, (game) => Object.assign(game.bowlers[1], { score: null, withdrawn: true }));
    expect(
      season.scored(sheet).games[0].home.map(({ kind, score, handicap }) => [kind, score, handicap]),
    ).toEqual([
      ['bowled', 200, 0],
      ['blind', 140, 35],
      ['blind', 120, 56],
      ['blind', 0, 136],
      ['vacancy', 120, 56],
    ]);
  });

  it('is bowled against the blind scores in a bye', () => {
    const season = league().tell('AverageSet', { playerId: 'Ann', average: 160 });
    const sheet = season.bowl(week(season, 1, null), { Ann: [150, 149, 150] });
    expect(season.scored(sheet)).toMatchObject({ score: [533, 0], points: [2, 0], outcome: 'draw' });
    expect(season.scored(sheet).games.map(({ target }) => target)).toEqual([178, 178, 178]);
  });

  it.each([
    [{ outcome: 'away' }, [0, 4]],
    [{ outcome: 'draw' }, [2, 2]],
    [{ outcome: 'neither' }, [0, 0]],
    [{ outcome: 'home', points: [3, 0] }, [3, 0]],
  ])('awarded as %j earns %j', (award, points) => {
    const season = league();
    expect(season.scored(season.append(week(season, 1), 'FixtureAwarded', award))).toMatchObject({
      score: [0, 0],
      points,
    });
  });
});

it("gives a bowler's series only for a whole fixture", () => {
  const season = league({ games: 2 });
  season.bowl(week(season, 1), { Ann: [100, 120] });
  season.bowl(week(season, 2), { Ann: [250, null], Bob: [null, 90] });
  const [ann, bob] = bowlers(season.facts, season.competition.rules, season.fixtures);
  expect(ann).toMatchObject({
    games: 3,
    highGame: 250,
    highSeries: 220,
    highHandicapGame: 313,
    highHandicapSeries: 346,
    average: 156,
  });
  expect(bob).toMatchObject({ entrantId: null, highSeries: null });
});

describe('the results feed', () => {
  it('moves the later fixtures of a bowler whose game is mended, and no others', () => {
    const season = league({ games: 1 });
    const first = season.bowl(week(season, 1), { Ann: [100] });
    season.bowl(week(season, 2), { Ann: [100] });
    season.bowl(week(season, 3), { Bob: [100] });
    week(season, 4);
    const { f3 } = season.positions;
    season.mend(first, 0, (game) => (game.bowlers[0].score = 150));
    expect(season.positions).toEqual({ f1: season.position, f2: season.position, f3 });
  });

  it('keeps a fixture whose result was taken away, and lacks one that never had one', () => {
    const season = league({ games: 2 });
    const [whole, half] = [
      season.bowl(week(season, 1), { Ann: [1, 2] }),
      season.bowl(week(season, 2), { Bob: [1] }),
    ];
    for (const sheet of [half, whole]) season.mend(sheet, 0, (game) => (game.status = 'void'));
    expect(season.positions).toEqual({ f1: season.position });
  });
});

describe('any season', () => {
  const line = fc.array(fc.oneof(fc.integer({ min: 0, max: 300 }), fc.constant('blind')), {
    minLength: 2,
    maxLength: 2,
  });
  const night = fc.record({
    day: fc.integer({ min: 1, max: 5 }),
    bowlers: fc.shuffledSubarray([...'ABCDEF'], { minLength: 4, maxLength: 4 }),
    lines: fc.tuple(line, line, line),
  });
  const nights = fc.array(night, { minLength: 1, maxLength: 8 });
  const bowl = (season, sheet, { bowlers: [a, b, c, d], lines }, first = 150) =>
    season.bowl(sheet, { [a]: [first, 160], [b]: lines[0] }, { [c]: lines[1], [d]: lines[2] });

  function scheduled(all) {
    const season = league({ teamSize: 2, games: 2 });
    for (const { day } of all) week(season, day);
    return season;
  }
  // Ids and positions do follow the order of arrival.
  const figures = (season) =>
    JSON.stringify([season.fixtures, season.table()], (key, value) =>
      ['playId', 'averagesAt'].includes(key) ? undefined : value,
    );

  it('is the same in whatever order its cards arrive', () => {
    const shuffled = nights.chain((all) =>
      fc.tuple(fc.constant(all), fc.shuffledSubarray([...all.keys()], { minLength: all.length })),
    );
    const property = fc.property(shuffled, ([all, order]) => {
      const [one, other] = [scheduled(all), scheduled(all)];
      all.forEach((each, index) => bowl(one, one.sheets[index], each));
      for (const index of order) bowl(other, other.sheets[index], all[index]);
      expect(figures(other)).toBe(figures(one));
    });
    fc.assert(property, { seed: 15 });
  });

  it('is the same when only what a late card reaches is scored again', () => {
    const property = fc.property(nights, (all) => {
      const season = scheduled(all);
      const { facts } = season;
      let last = {
        ...facts,
        sheets: season.sheets.map((sheet) => ({ ...sheet })),
        fixtures: season.fixtures,
      };
      all.forEach((each, index) => {
        const now = {
          ...facts,
          sheets: last.sheets.with(index, { ...bowl(season, season.sheets[index], each) }),
        };
        last = { ...now, fixtures: scoreFixtures(now, last) };
        expect(last.fixtures).toEqual(season.fixtures);
      });
    });
    fc.assert(property, { seed: 15, numRuns: 30 });
  });

  it('moves in the results feed every fixture that a correction changes, and gives out every point', () => {
    const property = fc.property(nights, fc.integer({ min: 0, max: 300 }), (all, score) => {
      const season = scheduled(all);
      all.forEach((each, index) => bowl(season, season.sheets[index], each));
      const before = season.fixtures;
      season.mend(season.sheets[0], 0, (game) => (game.bowlers[0].score = score));
      season.fixtures.forEach((fixture, index) => {
        expect(fixture.points[0] + fixture.points[1]).toBe(3);
        if (fixture.score.join() !== before[index].score.join())
          expect(season.positions[fixture.id]).toBe(season.position);
      });
    });
    fc.assert(property, { seed: 15 });
  });
});
