import { DEFAULT_RULES } from '../rules';
import { Season } from '../season.testing';
import { snookerPlayers } from '../tables/players';
import { startsFor } from './snooker';

const points = { win: 4, draw: 2, loss: 1, frame: 0.5, match: 1 };
const league = (rules = {}) =>
  new Season('snooker', { matches: 2, points, ...rules }, { Owls: ['Ann'], Hares: ['Cy'] });

it.each([
  ['none', [[10], [20]], [0, 0]],
  ['own', [[-7], [14]], [-7, 14]],
  ['difference', [[-7], [14]], [0, 21]],
  [
    'own',
    [
      [-7, 0],
      [3, 4],
    ],
    [-3, 4],
  ],
  [
    'own',
    [
      [-1, 0],
      [0, 0],
    ],
    [0, 0],
  ],
])('with %s handicaps, %j start on %j', (handicaps, sides, starts) => {
  expect(startsFor({ ...DEFAULT_RULES.snooker, handicaps }, sides)).toEqual(starts);
});

describe('a fixture', () => {
  it('earns for frames and matches as it goes, and for the outcome at the end', () => {
    const season = league();
    const sheet = season.match(season.fixture('Owls', 'Hares'), 'Ann', 'Cy', [2, 1]);
    expect(season.scored(sheet)).toMatchObject({
      status: 'in-progress',
      score: [2, 1],
      points: [2, 0.5],
      outcome: null,
    });
    season.forfeit(sheet, 'home');
    expect(season.scored(sheet)).toMatchObject({
      status: 'played',
      score: [2, 3],
      points: [3, 6.5],
      outcome: 'away',
    });
  });

  it('may be scored by matches', () => {
    const season = league({ scoreBy: 'matches' });
    const sheet = season.forfeit(season.match(season.fixture('Owls', 'Hares'), 'Ann', 'Cy', [2, 1]), 'home');
    expect(season.scored(sheet)).toMatchObject({ score: [1, 1], outcome: 'draw' });
  });

  it('is scheduled again when its play is void', () => {
    const season = league();
    const sheet = season.match(season.fixture('Owls', 'Hares'), 'Ann', 'Cy', [2, 1]);
    season.mend(sheet, 0, (match) => (match.status = 'void'));
    expect(season.scored(sheet)).toMatchObject({
      status: 'scheduled',
      date: null,
      score: [0, 0],
      matches: [],
    });
  });

  it.each([
    [{}, { outcome: 'home' }, [4, 0], [8, 1]],
    [{ playAll: true }, { outcome: 'away' }, [0, 6], [1, 9]],
    [{ scoreBy: 'matches' }, { outcome: 'home' }, [2, 0], [8, 1]],
    [{}, { outcome: 'draw', score: [9, 0] }, [9, 0], [6.5, 2]],
    [{}, { outcome: 'neither', score: [1, 1] }, [1, 1], [0, 0]],
    [{}, { outcome: 'neither', points: [-1, -1] }, [0, 0], [-1, -1]],
  ])('under %j, awarded as %j, scores %j and earns %j', (rules, award, score, earned) => {
    const season = league(rules);
    const sheet = season.append(
      season.match(season.fixture('Owls', 'Hares'), 'Ann', 'Cy', [0, 2]),
      'FixtureAwarded',
      award,
    );
    expect(season.scored(sheet)).toMatchObject({ status: 'awarded', score, points: earned });
  });

  it('earns nothing for the empty side of a bye', () => {
    const season = league();
    const sheet = season.append(season.fixture('Owls', null), 'FixtureAwarded', {
      outcome: 'draw',
      score: [3, 3],
    });
    expect(season.scored(sheet)).toMatchObject({ score: [3, 0], points: [3.5, 0] });
  });
});

it("counts doubles for a player's breaks alone, and a forfeit for nothing", () => {
  const season = league({ matches: 3 });
  const sheet = season.match(season.fixture('Owls', 'Hares'), 'Ann', 'Cy', [2, 1], { Ann: [30] });
  season.forfeit(season.match(sheet, 'Ann+Bob', 'Cy+Dee', [0, 1], { Ann: [41, 12] }), 'away');
  const [ann, , bob] = snookerPlayers(season.facts, season.fixtures, () => 0);
  expect(ann).toMatchObject({
    entrantId: 'Owls',
    matches: 1,
    matchWins: 1,
    frames: 3,
    wins: 2,
    highestBreak: 41,
  });
  expect(bob).toMatchObject({ entrantId: null, matches: 0, highestBreak: null });
});
