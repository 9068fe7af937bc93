// What the sports give a card, tried without the commands that will be built on it.

import { ADMIN } from '@scorebook/access';
import { planGames, totalsRow } from '@scorebook/bowling';
import { Command, CommandTypes, EventStore, type UnitOfWork } from '@scorebook/event-store';
import { Writing } from '@scorebook/imports';
import { noNewcomers } from '@scorebook/players';
import { counterpartsOf, readMatch } from '@scorebook/snooker';
import { openRecordBook } from '../support/in-process';
import { createMigratedDatabase, queryOnce } from '../support/postgres';
import { reason, sheetOf } from './night';

let url: string;
let book: Awaited<ReturnType<typeof openRecordBook>>;
beforeAll(async () => {
  book = await openRecordBook((url = await createMigratedDatabase()));
});
afterAll(() => book.close());

const commandOf = (name: string, body: object) =>
  Command.from(book.app.get(CommandTypes).named(name), body, ADMIN);

async function deciding<Result>(decide: (unit: UnitOfWork) => Promise<Result>): Promise<Result> {
  const work = {
    decide: async (unit) => ({ result: await decide(unit) }),
    answer: (outcome) => Promise.resolve(outcome),
  };
  return (
    await book.app
      .get(EventStore)
      .commit<never>({ command: commandOf('RegisterPlayer', { name: 'Nobody' }), work })
  )['result'];
}

it("gathers a card's bowlers from the night's games, and corrects them in place", async () => {
  const night = [
    'Date,Name,Game 1,Game 2',
    '2024-03-18,Ann,150,160',
    '2024-03-18,Bob,140,141',
    '2024-03-18,Cy,99,101',
  ];
  await book.commandBus.execute(commandOf('ImportScoreSheet', sheetOf(night)));
  const card = (second: number, gameIds: string[] = [], terms = {}) =>
    deciding(async (unit) => {
      const rows = [
        [150, 140],
        [second, 141],
      ].map((totals, game) => ({
        ...totalsRow({ playedOn: '2024-03-18', number: null, lane: null }, ['Ann', 'Bob'], totals),
        gameId: gameIds[game],
      }));
      const plan = await planGames(unit, rows, { from: 'card', ...terms });
      await new Writing(unit).carryOut(plan);
      return plan.playIds;
    });
  await expect(card(165)).rejects.toMatchObject({ code: 'already-exists' });
  const ids = await card(160);
  expect(await card(165, ids, { reason })).toEqual(ids);
  expect(
    await queryOnce(
      url,
      'SELECT game_number AS number, array_agg(score ORDER BY score) AS scores FROM reporting.bowling_results GROUP BY game_id, 1 ORDER BY 2',
    ),
  ).toEqual([
    { number: 1, scores: [99] },
    { number: 2, scores: [101] },
    { number: null, scores: [140, 150] },
    { number: null, scores: [141, 165] },
  ]);
});

it('finds the match of the same sides, either way round', async () => {
  await book.commandBus.execute(
    commandOf('ImportResultSheet', sheetOf(['Date,Home,Away,Frames', '2024-03-18,Ann,Bob,72-10'])),
  );
  const found = await deciding(async (unit) => {
    const { lineUp, result } = await readMatch(
      unit,
      { players: ['Bob', 'Ann'], playedOn: '2024-03-18', frames: '10-72(54)' },
      noNewcomers(),
    );
    return counterpartsOf(unit, lineUp, result);
  });
  expect(found).toMatchObject([
    { isTurned: true, hasSameFrames: true, likeness: { breaks: [{ seat: 0, points: 54 }] } },
  ]);
});
