import { randomUUID } from 'node:crypto';
import { Client } from './client';
import { type Result, duration, interleaved, median, millisecondsOf } from './measuring';
import { dayBack, maximum } from './play';
import type { Postgres } from './postgres';
import { SCOREBOOK, createKey, serve } from './processes';

const [TEAMS, BOWLERS, WEEKS, GAMES] = [24, 5, 36, 3];
const FIXTURES_A_WEEK = TEAMS / 2;
const ROLLS = 12;

const upTo = (count: number) => [...Array(count).keys()];
const rosterOf = (team: number) => upTo(BOWLERS).map((place) => `Bowler ${team * BOWLERS + place + 1}`);

const competitionId = randomUUID();

/** Each team keeps its place in a line, and meets those of the other line in turn. */
const fixtures = upTo(WEEKS * FIXTURES_A_WEEK).map((index) => {
  const [week, home] = [Math.floor(index / FIXTURES_A_WEEK), index % FIXTURES_A_WEEK];
  const away = FIXTURES_A_WEEK + ((home + week) % FIXTURES_A_WEEK);
  const linesOf = (team: number) =>
    rosterOf(team).map((player, place) => ({
      player,
      scores: upTo(GAMES).map((game) => 110 + (((index + 3) * (team + place + 5) * (game + 7)) % 131)),
    }));
  const fixtureId = randomUUID();
  const date = dayBack(((WEEKS - week) * 7) / 365);
  return {
    schedule: {
      type: 'AddFixture',
      competitionId,
      fixtureId,
      date,
      home: `Team ${home}`,
      away: `Team ${away}`,
    },
    card: { fixtureId, home: linesOf(home), away: linesOf(away) },
  };
});

/** All but the last week's cards. */
async function playSeason(client: Client): Promise<void> {
  const rules = { teamSize: BOWLERS, games: GAMES, handicap: { basis: 220, percent: 90 } };
  await client.send('CreateCompetition', { competitionId, name: 'League', sport: 'bowling', rules });
  const teams = upTo(TEAMS).map((team) => ({
    type: 'AddEntrant',
    competitionId,
    name: `Team ${team}`,
    players: rosterOf(team),
  }));
  await client.post('/v1/commands', { commands: [...teams, ...fixtures.map(({ schedule }) => schedule)] });
  const cards = fixtures
    .slice(0, -FIXTURES_A_WEEK)
    .map(({ card }) => ({ type: 'RecordBowlingCard', ...card }));
  await client.post('/v1/commands', { commands: cards });
}

/** The median milliseconds of some commands, sent one after another. */
async function timed(client: Client, commands: [string, object][]): Promise<number> {
  const times: number[] = [];
  for (const [command, body] of commands) times.push(await millisecondsOf(() => client.send(command, body)));
  return median(times);
}

export async function* measureLeague(postgres: Postgres): AsyncGenerator<Result> {
  const database = await postgres.createDatabase();
  const key = await createKey(database, 'admin');
  const server = await serve(database, SCOREBOOK);
  const client = new Client(server.url, key);
  await playSeason(client);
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

  yield against('A card in the last week', card, command, 40);
  yield against('A correction in the first week', correction, command, 100);
  yield against('The standings', standings, command, 5);
  yield against('A roll in a fixture, against one outside', roll.inside, roll.outside, 1.25);
}

const against = (work: string, ms: number, baseline: number, atMost: number): Result => ({
  work,
  measured: duration(ms),
  baseline: duration(baseline),
  ratio: ms / baseline,
  target: { atMost },
});
