import { randomUUID } from 'node:crypto';
import { Client, type Command } from './client';
import { type Result, interleaved, median, millisecondsOf, timeAgainst } from './measuring';
import { maximum } from './play';
import type { Postgres } from './postgres';
import { SCOREBOOK, createKey, serve } from './processes';
import { LeagueSeason, upTo } from './season';

const [TEAMS, WEEKS] = [24, 36];
const FIXTURES_A_WEEK = TEAMS / 2;
const ROLLS = 12;
const MOST_ENTRANTS = 128;

/** The median milliseconds of some commands, sent one after another. */
async function timed(client: Client, commands: Command[]): Promise<number> {
  const times: number[] = [];
  for (const [command, body] of commands) times.push(await millisecondsOf(() => client.send(command, body)));
  return median(times);
}

async function drawForMost(client: Client, name: string): Promise<number> {
  const competitionId = randomUUID();
  await client.batch([
    ['CreateCompetition', { competitionId, name, sport: 'bowling' }],
    ...upTo(MOST_ENTRANTS).map((team): Command => [
      'AddEntrant',
      { competitionId, name: `Team ${team}`, venue: `Venue ${team % 50}`, homeDay: 'tuesday' },
    ]),
  ]);
  const lanes = upTo(MOST_ENTRANTS / 2).map((pair) => `${2 * pair + 1}-${2 * pair + 2}`);
  return timed(client, [['DrawFixtures', { competitionId, firstDate: '2030-01-07', rounds: WEEKS, lanes }]]);
}

export async function* measureLeague(postgres: Postgres): AsyncGenerator<Result> {
  const database = await postgres.createDatabase();
  const key = await createKey(database, 'admin');
  const server = await serve(database, SCOREBOOK);
  const client = new Client(server.url, key);
  const season = new LeagueSeason(TEAMS, WEEKS);
  const { competitionId, fixtures } = season;
  await season.play(client, FIXTURES_A_WEEK);
  await postgres.query('ANALYZE', database);

  let turn = 0;
  const lastWeek = fixtures.slice(-FIXTURES_A_WEEK);
  const ordinary = () => timed(client, maximum(turn++));
  for (let warming = 0; warming < 20; warming++) await ordinary();
  const reason = 'Misread';
  const { command, card, correction, standings } = await interleaved(FIXTURES_A_WEEK - 1, {
    command: ordinary,
    card: () => timed(client, [['RecordBowlingCard', lastWeek.pop()?.card ?? {}]]),
    correction() {
      const { card: first } = fixtures[turn++ % FIXTURES_A_WEEK] ?? {};
      const home = first?.home.map((line) => ({ ...line, scores: line.scores.map(() => turn) }));
      return timed(client, [['RecordBowlingCard', { ...first, home, replace: true, reason }]]);
    },
    standings: () => millisecondsOf(() => client.get(`/v1/competitions/${competitionId}/standings`)),
  });

  // The last week again, with points for each bowler, in a league of their own.
  const withBowlers = new LeagueSeason(TEAMS, WEEKS, 1);
  await withBowlers.play(client, FIXTURES_A_WEEK);
  const points = { game: 2, series: 2, bowlerGame: 1, bowlerSeries: 1 };
  await client.send('ChangeCompetition', { competitionId: withBowlers.competitionId, rules: { points } });
  await postgres.query('ANALYZE', database);
  const bowlers = await interleaved(FIXTURES_A_WEEK - 1, {
    command: ordinary,
    card: () => timed(client, [['RecordBowlingCard', withBowlers.fixtures.pop()?.card ?? {}]]),
  });
  const draws: number[] = [];
  for (const each of upTo(3)) draws.push(await drawForMost(client, `Drawn ${each}`));

  const fixtureId = lastWeek[0]?.card.fixtureId;
  /** All of a perfect game but the roll that ends it. */
  async function rolls(start: string, body: object): Promise<number> {
    const gameId = randomUUID();
    await client.send(start, { ...body, gameId });
    const time = await timed(
      client,
      upTo(ROLLS - 1).map(() => ['RollBall', { gameId, pins: 10 }]),
    );
    await client.send('VoidGame', { gameId, reason });
    return time;
  }
  const roll = await interleaved(15, {
    inside: () => rolls('StartFixtureGame', { fixtureId, home: [{ player: 'Bowler 1' }] }),
    outside: () => rolls('StartGame', { players: ['Bowler 1'] }),
  });
  client.close();
  await server.stop();

  yield timeAgainst('A card in the last week', card, command, { atMost: 10 });
  yield timeAgainst('The same, with points for each bowler', bowlers.card, bowlers.command, { atMost: 10 });
  yield timeAgainst(
    `A draw of ${WEEKS} rounds for ${MOST_ENTRANTS}, with shared venues and lanes`,
    median(draws),
    1000,
    { atMost: 1 },
    'allowed',
  );
  yield timeAgainst('A correction in the first week', correction, command, { atMost: 100 });
  yield timeAgainst('The standings', standings, command, { atMost: 5 });
  yield timeAgainst('A roll in a fixture, against one outside', roll.inside, roll.outside, { atMost: 1.25 });
}
