import path from 'node:path';
import { Client } from './client';
import { type History, recordHistory } from './history';
import { type Result, duration, interleaved, millisecondsOf } from './measuring';
import { COMMANDS_IN_MAXIMUM, LAST_YEAR, maximum } from './play';
import type { Postgres } from './postgres';
import { PLAIN_READ, SCOREBOOK, run, serve } from './processes';

const WHOLE_LOG_ROUNDS = 3;
const START_ROUNDS = 5;

/** Ten years of history against one. */
export async function* measureGrowth(postgres: Postgres): AsyncGenerator<Result> {
  const [small, large] = [await recordHistory(postgres, 1), await recordHistory(postgres, 10)];
  yield grown('Import, once', { small: small.importMs, large: large.importMs }, 12);
  yield* measureWholeLog(postgres, small, large);
  yield* measureRequests(small, large);
}

async function* measureWholeLog(postgres: Postgres, small: History, large: History): AsyncGenerator<Result> {
  const work = { verify: [], backup: [path.join(postgres.folder, 'backup')], rebuild: [] };
  for (const [name, args] of Object.entries(work)) {
    const timeOn = async ({ database }: History) => {
      // Rebuilding sound tables writes nothing, so they are emptied first.
      if (name === 'rebuild') await emptyProjections(postgres, database);
      return millisecondsOf(() => run(database, SCOREBOOK, name, ...args));
    };
    const ms = await interleaved(WHOLE_LOG_ROUNDS, {
      read: () => millisecondsOf(() => run(large.database, PLAIN_READ)),
      large: () => timeOn(large),
      small: () => timeOn(small),
    });
    const [measured, baseline] = [duration(ms.large), `${duration(ms.read)} to read`];
    yield {
      work: `\`${name}\`, a million events`,
      measured,
      baseline,
      ratio: ms.large / ms.read,
      target: { atMost: 10 },
    };
    yield grown(`\`${name}\``, ms, 12);
  }
  for (const { database } of [small, large]) await postgres.query('VACUUM ANALYZE', database);
}

async function emptyProjections(postgres: Postgres, database: string): Promise<void> {
  const tables =
    "SELECT string_agg('projection.' || tablename, ',') FROM pg_tables WHERE schemaname = 'projection'";
  await postgres.query(`TRUNCATE ${await postgres.query(tables, database)}`, database);
}

type Request = (client: Client, history: History, turn: number) => Promise<unknown>;

const REQUESTS: [work: string, rounds: number, request: Request, perRequest?: number][] = [
  [
    'A replay',
    300,
    (client, { frameIds }, turn) =>
      client.get(`/v1/snooker/frames/${frameIds[(turn * 97) % frameIds.length] ?? ''}/replay`),
  ],
  ['A page of frames', 100, (client) => client.get('/v1/snooker/frames')],
  ['A page of games', 100, (client) => client.get('/v1/bowling/games')],
  [
    "A page of one player's games",
    100,
    (client, _history, turn) => client.get(`/v1/bowling/games?player=Member+${1 + (turn % 200)}`),
  ],
  ["One year's awards", 15, (client) => client.get(`/v1/reports/awards?year=${LAST_YEAR}`)],
  [
    'A command',
    150,
    async (client, _history, turn) => {
      for (const [command, body] of maximum(turn)) await client.send(command, body);
    },
    COMMANDS_IN_MAXIMUM,
  ],
];

async function* measureRequests(small: History, large: History): AsyncGenerator<Result> {
  const startUp = async ({ database }: History) => {
    const start = performance.now();
    const server = await serve(database, SCOREBOOK);
    const ms = performance.now() - start;
    await server.stop();
    return ms;
  };
  yield grown(
    'Start-up',
    await interleaved(START_ROUNDS, { small: () => startUp(small), large: () => startUp(large) }),
    2,
  );

  const servers = {
    small: await serve(small.database, SCOREBOOK),
    large: await serve(large.database, SCOREBOOK),
  };
  const clients = {
    small: new Client(servers.small.url, small.key),
    large: new Client(servers.large.url, large.key),
  };
  let turn = 0;
  for (const [work, rounds, request, count = 1] of REQUESTS) {
    const ms = await interleaved(rounds, {
      small: async () => (await millisecondsOf(() => request(clients.small, small, turn++))) / count,
      large: async () => (await millisecondsOf(() => request(clients.large, large, turn++))) / count,
    });
    yield grown(work, ms, 2);
  }
  for (const client of Object.values(clients)) client.close();
  await Promise.all([servers.small.stop(), servers.large.stop()]);
}

function grown(work: string, { small, large }: { small: number; large: number }, atMost: number): Result {
  return {
    work: `${work}, ten times the history`,
    measured: duration(large),
    baseline: duration(small),
    ratio: large / small,
    target: { atMost },
  };
}
