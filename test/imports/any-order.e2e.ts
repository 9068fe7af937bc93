import fc from 'fast-check';
import { expectVerified, gameOf, rowsOf, sharedServer } from '../support/club';
import { fixtureOn, gamesOn, reason, replace, sheetOf } from './night';

const club = sharedServer();
let nights = 0;

/** Two games for two lanes of two, as each of a club's sources would have them. */
function nightOf(scores: number[]) {
  const day = `2020-01-${String(++nights).padStart(2, '0')}`;
  const bowlers = ['Ann', 'Bob', 'Cy', 'Dee'].map((name, seat) => ({
    name: `${name} ${nights}`,
    lane: seat < 2 ? '1' : '2',
    games: scores.slice(seat * 2, seat * 2 + 2),
  }));
  const rows = (lanes: string[], isLaned: boolean) => [
    'Date,Lane,Name,Game 1,Game 2',
    ...bowlers
      .filter(({ lane }) => lanes.includes(lane))
      .map(({ name, lane, games }) => [day, isLaned ? lane : '', name, ...games].join()),
  ];
  const file = (lane: string, number: number) => {
    const cards = bowlers
      .filter((each) => each.lane === lane)
      .map(({ name, games }) => [name, games[number - 1]]);
    return gameOf(day, number, Object.fromEntries(cards), { lane });
  };
  const sources: [string, object][] = [
    ['ImportScoreSheet', sheetOf(rows(['1', '2'], false))],
    ['ImportScoreSheet', sheetOf(rows(['1', '2'], true))],
    ['ImportScoreSheet', sheetOf(rows(['2'], true))],
    ...['1', '2'].flatMap((lane) =>
      [1, 2].map((number): [string, object] => ['ImportGameFile', file(lane, number)]),
    ),
  ];
  return { day, bowlers, sources };
}

const answersOn = async (day: string) => ({
  games: (await club.get(`/v1/bowling/games?from=${day}&to=${day}&status=finished`)).items.map(
    (game: object) => ({ ...game, version: 0 }),
  ),
  report: await club.get(`/v1/reports/bowling?from=${day}&to=${day}`),
  players: await rowsOf(club, 'SELECT player FROM reporting.players ORDER BY 1'),
});

it("counts each of a night's scores once, whatever the order of its sources, and undoing each restores every answer", async () => {
  const arrivals = fc.array(fc.nat(6), { minLength: 2, maxLength: 6 });
  const scores = fc.uniqueArray(fc.integer({ min: 10, max: 90 }), { minLength: 8, maxLength: 8 });
  await fc.assert(
    fc.asyncProperty(
      scores,
      arrivals,
      fc.nat(6),
      fc.array(fc.nat(5), { maxLength: 2 }),
      async (pins, order, at, cardsAt) => {
        const { day, bowlers, sources } = nightOf(pins);
        const [home, away] = bowlers.map(({ name, games }) => [{ player: name, scores: games }]);
        const fixtureId = await fixtureOn(club, day, 'bowling', { games: 2 });
        const arriving = order.toSpliced(at, 0, 0).flatMap((index) => sources.slice(index, index + 1));
        for (const [again, turn] of cardsAt.toSorted().entries())
          arriving.splice(turn + again, 0, [
            'RecordBowlingCard',
            { fixtureId, home, away, ...(again > 0 && replace) },
          ]);
        const imports = [];
        for (const [command, body] of arriving) {
          const before = await answersOn(day);
          const { importId } = await club.send(command, body);
          if (importId) imports.push({ importId, before });
          // What a card has taken up can no longer be undone.
          if (command === 'RecordBowlingCard') imports.length = 0;
        }
        const counted = (await gamesOn(club, day)).flatMap((game) =>
          String(game).split(': ')[1]?.split(', '),
        );
        expect(counted.sort()).toEqual(
          bowlers.flatMap(({ name, games }) => games.map((score) => `${name} ${score}`)).sort(),
        );
        for (const { importId, before } of imports.toReversed()) {
          await club.send('UndoImport', { importId, reason });
          expect(await answersOn(day)).toEqual(before);
        }
      },
    ),
    { seed: 24, numRuns: 12, endOnFailure: true },
  );
  await expectVerified(club);
});
