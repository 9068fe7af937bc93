import path from 'node:path';
import { type Result, interleaved, millisecondsOf, percentile, rateAgainst, timeAgainst } from './measuring';
import { writeGameFiles } from './play';
import type { Postgres } from './postgres';
import { FLOOR, SCOREBOOK, createKey, run, serve } from './processes';
import { RELEASES, programOf } from './releases';
import { ROUNDS, play } from './rounds';

const IMPORT_ROUNDS = 3;
const FILES = 20_000;

/** A server on a new database, warmed up, and a round of 147s on it. */
async function contender(postgres: Postgres, program: string) {
  const database = await postgres.createDatabase();
  const key = program === FLOOR ? '' : await createKey(database, 'scorer', program);
  const server = await serve(database, program);
  for (const clients of [16, 16, 16, 16, 1, 1]) await play(server, key, clients);
  return { server, round: (clients: number, latencies?: number[]) => play(server, key, clients, latencies) };
}

export async function* measureCommands(postgres: Postgres): AsyncGenerator<Result> {
  const [ours, first, floor] = [
    await contender(postgres, SCOREBOOK),
    await contender(postgres, programOf(RELEASES.first)),
    await contender(postgres, FLOOR),
  ];
  for (const clients of [16, 1]) {
    const latencies = { ours: [], first: [] };
    const rates = await interleaved(ROUNDS, {
      ours: () => ours.round(clients, latencies.ours),
      first: () => first.round(clients, latencies.first),
      floor: () => floor.round(clients),
    });
    const who = clients === 1 ? '1 client' : `${clients} clients`;
    yield rateAgainst(`Commands, ${who}, against ${RELEASES.first}`, rates.ours, rates.first, 1.1);
    yield rateAgainst(`Commands, ${who}, against the floor`, rates.ours, rates.floor);
    for (const share of clients === 1 ? [0.5, 0.99] : []) {
      const [own, theirs] = [percentile(latencies.ours, share), percentile(latencies.first, share)];
      yield timeAgainst(`Latency p${share * 100}, ${who}, against ${RELEASES.first}`, own, theirs);
    }
  }
  await Promise.all([ours, first, floor].map(({ server }) => server.stop()));
}

/** The whole run of the program counts, from its start and the migrations to its exit. */
export async function* measureImport(postgres: Postgres): AsyncGenerator<Result> {
  const folder = path.join(postgres.folder, 'import');
  writeGameFiles(folder, FILES);
  const floor = await serve(await postgres.createDatabase(), FLOOR);
  await play(floor, '', 16);
  const rateOf = (program: string) => async () => {
    const database = await postgres.createDatabase();
    return (FILES * 1000) / (await millisecondsOf(() => run(database, program, 'import', folder)));
  };
  const rates = await interleaved(IMPORT_ROUNDS, {
    ours: rateOf(SCOREBOOK),
    before: rateOf(programOf(RELEASES.second)),
    floor: () => play(floor, '', 1),
  });
  await floor.stop();
  const work = `Import of ${FILES.toLocaleString('en')} files`;
  yield rateAgainst(`${work}, against ${RELEASES.second}`, rates.ours, rates.before, 1);
  yield rateAgainst(`${work}, against the floor`, rates.ours, rates.floor, 1);
}
