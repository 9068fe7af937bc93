import { randomUUID } from 'node:crypto';
import { ADMIN } from '@scorebook/access';
import { Batches, Command, CommandTypes } from '@scorebook/event-store';
import { openRecordBook } from '../support/in-process';
import { createDatabase, queryOnce } from '../support/postgres';

// What the commonest commands cost the database. A feature that changes a figure here has slowed every one of them.

const COUNT_EVERY_ROW = `
  CREATE TABLE written (name text);
  CREATE FUNCTION note_row() RETURNS trigger LANGUAGE plpgsql
    AS $$ BEGIN INSERT INTO written VALUES (TG_TABLE_NAME); RETURN NULL; END $$;
  DO $$ DECLARE t record; BEGIN
    FOR t IN SELECT * FROM pg_tables WHERE schemaname IN ('log', 'internal', 'projection') LOOP
      EXECUTE format('CREATE TRIGGER noted AFTER INSERT OR UPDATE OR DELETE ON %I.%I FOR EACH ROW EXECUTE FUNCTION note_row()',
                     t.schemaname, t.tablename);
    END LOOP;
  END $$`;

let url: string;
let book: Awaited<ReturnType<typeof openRecordBook>>;
let statements = 0;

beforeAll(async () => {
  book = await openRecordBook((url = await createDatabase()));
  await queryOnce(url, COUNT_EVERY_ROW);
  const counted = new WeakSet();
  for (const pool of [book.database.pool, book.database.writerPool]) {
    pool.on('acquire', (client) => {
      if (counted.has(client)) return;
      counted.add(client);
      const query = client.query.bind(client);
      client.query = (...given) => (statements++, query(...given));
    });
  }
});
afterAll(() => book.close());

const send = (name: string, body: object) =>
  book.commandBus.execute(
    Command.from(book.app.get(CommandTypes).named(name), { commandId: randomUUID(), ...body }, ADMIN),
  );

async function costOf(name: string, body: object) {
  await queryOnce(url, 'TRUNCATE written');
  statements = 0;
  await send(name, body);
  const rows = await queryOnce(url, 'SELECT name, count(*)::int FROM written GROUP BY name');
  return { statements, rows: Object.fromEntries(rows.map(({ name, count }) => [name, count])) };
}

async function fixtureIn(sport: string, rules: object) {
  const competitionId = (await send('CreateCompetition', { name: randomUUID().slice(0, 8), sport, rules }))
    .competition.id;
  await send('AddEntrant', { competitionId, name: 'Owls', players: ['Ann', 'Bob'] });
  await send('AddEntrant', { competitionId, name: 'Hares', players: ['Cy', 'Dee'] });
  return (await send('AddFixture', { competitionId, home: 'Owls', away: 'Hares', date: '2024-03-05' }))
    .fixture.id;
}

it.each([
  ['on its own', () => send('StartFrame', { players: ['Ann', 'Cy'] })],
  [
    'in a fixture',
    async () => {
      const { match } = await send('StartFixtureMatch', {
        fixtureId: await fixtureIn('snooker', {}),
        players: ['Ann', 'Cy'],
      });
      return send('StartFrame', { matchId: match.id });
    },
  ],
])(
  "writes a stroke of a frame %s in one statement: its event, its receipt and the striker's side",
  async (_where, start) => {
    const frameId = (await start()).frame.id;
    await send('PotBall', { frameId, colour: 'red' });
    expect(await costOf('PotBall', { frameId, colour: 'black' })).toEqual({
      statements: 1,
      rows: { events: 1, receipts: 1, snooker_sides: 1 },
    });
  },
);

it.each([
  ['on its own', () => send('StartGame', { players: ['Ann', 'Cy'] })],
  [
    'in a fixture',
    async () =>
      send('StartFixtureGame', {
        fixtureId: await fixtureIn('bowling', {}),
        home: [{ player: 'Ann' }],
        away: [{ player: 'Cy' }],
      }),
  ],
])('writes a roll of a game %s in one statement: its event and its receipt', async (_where, start) => {
  const gameId = (await start()).game.id;
  await send('RollBall', { gameId, pins: 7 });
  expect(await costOf('RollBall', { gameId, pins: 2 })).toEqual({
    statements: 1,
    rows: { events: 1, receipts: 1 },
  });
});

it('writes a card of three games for two a side', async () => {
  const fixtureId = await fixtureIn('bowling', { teamSize: 2 });
  const side = (first: number, ...players: string[]) =>
    players.map((player, place) => ({ player, scores: [first + place, first + 10, first + 20 + place] }));
  expect(
    await costOf('RecordBowlingCard', {
      fixtureId,
      home: side(150, 'Ann', 'Bob'),
      away: side(120, 'Cy', 'Dee'),
    }),
  ).toEqual({
    statements: 14,
    rows: {
      events: 4,
      receipts: 1,
      stream_keys: 29,
      contests: 3,

      bowling_games: 3,
      bowling_cards: 12,
      bowling_months: 4,
      fixtures: 1,
      fixture_plays: 3,
      fixture_sheets: 1,
      fixture_players: 12,
      fixture_scores: 1,
      standings: 2,
    },
  });
});

it('writes a long batch as it goes, so that it is never all in memory', async () => {
  const type = book.app.get(CommandTypes).named('RecordMatchResult');
  const frames = Array(199).fill('61-20').join();
  const matches = Array.from({ length: 25 }, (_, day) => ({
    players: [`Home ${day}`, `Away ${day}`],
    frames,
    accept: ['unlikely-score'],
  }));
  await book.app.get(Batches).commit(matches, (body) => Command.from(type, body, ADMIN));
  // Each statement is another command of the transaction.
  const parts = await queryOnce(
    url,
    "SELECT count(*)::int FROM log.events WHERE type = 'FrameResultRecorded' GROUP BY cmin::text",
  );
  expect(Math.max(...parts.map(({ count }) => count))).toBeLessThan(2_500);
});
