import { closeCompetition } from '../competition/closing';
import { Season, refusal, singles } from '../season.testing';

const group = (tieBreaks, names = 'ABCD') => new Season('snooker', { tieBreaks }, singles(names));
const order = (table) => table.map(({ position, entrantId }) => `${position}${entrantId}`).join(' ');

describe('the order', () => {
  function circle(tieBreaks) {
    const season = group(tieBreaks);
    season.meet('A', 'B', [3, 2], { A: [60, 20], B: [60, 30] });
    season.meet('B', 'C', [3, 0]);
    season.meet('C', 'A', [3, 2], { C: [60] });
    for (const [name, won] of Object.entries({ A: 9, B: 1, C: 5 })) season.meet(name, 'D', [won, 0]);
    return season;
  }

  it.each([
    [[], '1A 1B 1C 4D'],
    [['won', 'drawn'], '1A 1B 1C 4D'],
    [['for'], '1A 2C 3B 4D'],
    [['difference'], '1A 2B 2C 4D'],
    [['difference', 'head-to-head'], '1A 2B 3C 4D'],
    [['head-to-head'], '1B 2A 3C 4D'],
    [['highest-break'], '1B 2A 3C 4D'],
  ])('by %j is %s', (tieBreaks, expected) => {
    expect(order(circle(tieBreaks).table())).toBe(expected);
  });

  it('does not apply head-to-head again to those that it leaves level', () => {
    const season = group(['head-to-head'], 'ABC');
    season.meet('A', 'B', [1, 0]);
    season.meet('B', 'C', [3, 0]);
    season.meet('C', 'A', [2, 0]);
    season.meet('A', 'C', [1, 1]);
    season.meet('B', 'A', [1, 1]);
    season.meet('C', 'B', [1, 1]);
    expect(order(season.table())).toBe('1B 2A 2C');
  });
});

it("takes a struck entrant's fixtures out of every row, and lists it last", () => {
  const season = group([], 'ABC');
  season.meet('A', 'B', [2, 0]);
  season.tell('EntrantWithdrawn', { entrantId: 'A', results: 'strike' });
  expect(order(season.table())).toBe('1B 1C 3A');
  expect(season.table().map(({ played }) => played)).toEqual([0, 0, 0]);
});

it('gives the table as of a date, with every adjustment', () => {
  const season = group([], 'AB').tell('PointsAdjusted', { entrantId: 'A', points: -0.5 });
  season.meet('A', 'B', [0, 2], {}, '2024-01-08');
  season.meet('A', 'B', [2, 0], {}, '2024-01-01');
  season.meet('A', 'B', [1, 1], {}, '2024-01-07');
  expect(season.table('2024-01-01')[0]).toMatchObject({
    entrantId: 'A',
    played: 1,
    points: 1.5,
    adjustment: -0.5,
  });
  expect(season.table()[0]).toMatchObject({ entrantId: 'B', form: ['lost', 'drawn', 'won'] });
});

describe('closing', () => {
  const close = (season) => closeCompetition(season.facts, ({ id }) => id).data;

  it('needs a result for every fixture but a snooker bye, a cancelled or a struck one', () => {
    const season = group([]);
    season.meet('A', 'B', [2, 0]);
    season.fixture('A', null);
    season.append(season.fixture('B', 'C'), 'FixtureCancelled');
    season.fixture('A', 'D');
    expect(() => close(season)).toThrow(refusal('fixtures-unplayed'));
    expect(close(season.tell('EntrantWithdrawn', { entrantId: 'D', results: 'strike' })).winnerId).toBe('A');
  });

  it('has no winner when two are first', () => {
    const season = group([], 'AB');
    season.meet('A', 'B', [1, 1]);
    expect(close(season).winnerId).toBeNull();
  });
});
