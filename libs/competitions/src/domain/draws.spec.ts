import { drawFixtures } from './competition/draw';
import { bracket, roundRobins, roundsInRobin } from './draws';
import { Season, refusal, singles } from './season.testing';

const SIZES = Array.from({ length: 127 }, (_, index) => index + 2);
const places = (size) => Array.from({ length: size }, (_, index) => index + 1);

it('draws a fair round robin, and its mirror, for every size', () => {
  for (const size of SIZES) {
    const rounds = roundRobins(places(size), 2 * roundsInRobin(size));
    const [first, second] = [rounds.slice(0, rounds.length / 2), rounds.slice(rounds.length / 2)];
    const everyone = places(size).join();
    expect(
      first.every(
        (round) =>
          round
            .flat()
            .filter(Boolean)
            .sort((a, b) => a - b)
            .join() === everyone,
      ),
    ).toBe(true);

    const meetings = first.flat().filter(([, away]) => away !== null);
    const pairs = new Set(meetings.map((pair) => pair.toSorted().join()));
    expect([meetings.length, pairs.size]).toEqual(Array(2).fill((size * (size - 1)) / 2));
    expect(first.flat().length - meetings.length).toBe(size % 2 === 1 ? size : 0);

    const balance = Array(size + 1).fill(0);
    for (const [home, away] of meetings)
      [balance[home], balance[away]] = [balance[home] + 1, balance[away] - 1];
    expect(Math.max(...balance.map(Math.abs))).toBeLessThanOrEqual(1);
    expect(second.flat().join()).toBe(
      first
        .flat()
        .map(([home, away]) => (away ? [away, home] : [home, null]))
        .join(),
    );
  }
});

it('draws a knockout in which the places that meet add up, for every size', () => {
  for (const size of SIZES) {
    const ties = bracket(places(size));
    const winners = [];
    for (const { round, seats } of ties) {
      const met = seats.map((seat) => seat.entrant ?? winners[seat.winnerOf]);
      expect(met[0] + met[1]).toBe(2 ** (ties.at(-1).round - round + 1) + 1);
      winners.push(Math.min(...met));
    }
    expect([ties.length, ties[0].round, winners.at(-1)]).toEqual([size - 1, 1, 1]);
  }
});

describe('a draw', () => {
  let made = 0;
  const draw = (season, options = {}) =>
    drawFixtures(
      season.competition,
      { datesOf: () => [], folded: String, ...options },
      { newId: () => `f${++made}`, shuffled: (items) => [...items] },
    );
  const cup = (seed) =>
    new Season('snooker', {}, singles('ABC'), 'knockout').tell('EntrantChanged', { entrantId: 'A', seed });

  it('puts a seed in its place', () => {
    expect(draw(cup(2)).event.data.places).toEqual(['C', 'A', 'B']);
  });

  it.each([
    ['invalid-seed', cup(4), {}],
    ['invalid-request', cup(1), { bestOf: [3] }],
    ['wrong-format', cup(1), { meetings: 2 }],
    ['wrong-sport', new Season('bowling'), { bestOf: [3] }],
    ['too-few-entrants', new Season('snooker', {}, singles('A')), {}],
    ['limit-exceeded', new Season('snooker', {}, singles('ABCD')), { meetings: 834 }],
  ])('is refused as %s', (code, season, options) => {
    expect(() => draw(season, options)).toThrow(refusal(code));
  });
});
