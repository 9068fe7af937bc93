import path from 'node:path';
import { type Result, interleaved, millisecondsOf, percentile, rateAgainst, timeAgainst } from './measuring';
import { writeGameFiles } from './play';
import type { Postgres } from './postgres';
import { FLOOR, SCOREBOOK, createKey, run, serve } from './processes';
import { ROUNDS, play } from './rounds';

const IMPORT_ROUNDS = 3;
const FILES = 20_000;

export async function* measureCommands(postgres: Postgres): AsyncGenerator<Result> {
  const database = await postgres.createDatabase();
  const key = await createKey(database);
  const [scorebook, floor] = [
    await serve(database, SCOREBOOK),
    await serve(await postgres.createDatabase(), FLOOR),
  ];
  for (const warming of [scorebook, floor, scorebook, floor]) await play(warming, key, 16);

  for (const [clients, atLeast] of [
    [16, 0.85],
    [1, 0.55],
  ] as const) {
    const latencies = { ours: [], floor: [] };
    const rates = await interleaved(ROUNDS, {
      ours: () => play(scorebook, key, clients, latencies.ours),
      floor: () => play(floor, key, clients, latencies.floor),
    });
    const who = clients === 1 ? '1 client' : `${clients} clients`;
    yield rateAgainst(`Commands, ${who}`, rates.ours, rates.floor, atLeast);
    for (const share of clients === 1 ? [0.5, 0.99] : []) {
      const [ours, theirs] = [percentile(latencies.ours, share), percentile(latencies.floor, share)];
      yield timeAgainst(`Latency p${share * 100}, ${who}`, ours, theirs);
    }
  }
  await Promise.all([scorebook.stop(), floor.stop()]);
}

/** The whole run of the program counts, from its start and the migrations to its exit. */
export async function* measureImport(postgres: Postgres): AsyncGenerator<Result> {
  const folder = path.join(postgres.folder, 'import');
  writeGameFiles(folder, FILES);
  const floor = await serve(await postgres.createDatabase(), FLOOR);
  await play(floor, '', 16);
  const rates = await interleaved(IMPORT_ROUNDS, {
    async ours() {
      const database = await postgres.createDatabase();
      return (FILES * 1000) / (await millisecondsOf(() => run(database, SCOREBOOK, 'import', folder)));
    },
    floor: () => play(floor, '', 1),
  });
  await floor.stop();
  yield rateAgainst(`Import of ${FILES.toLocaleString('en')} files`, rates.ours, rates.floor, 1);
}
