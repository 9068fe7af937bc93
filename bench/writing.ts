import path from 'node:path';
import { Client } from './client';
import { type Result, duration, interleaved, millisecondsOf, percentile, perSecond } from './measuring';
import { maximum, writeGameFiles } from './play';
import type { Postgres } from './postgres';
import { FLOOR, SCOREBOOK, type Server, createKey, run, serve } from './processes';

const ROUNDS = 7;
const ROUND_MS = 3_000;
const IMPORT_ROUNDS = 3;
const FILES = 20_000;

let frames = 0;

/** Clients play 147s for a round. Gives commands a second, and adds each one's milliseconds to `latencies`. */
async function play(
  { url }: Server,
  key: string,
  clients: number,
  latencies: number[] = [],
): Promise<number> {
  const [before, deadline] = [latencies.length, performance.now() + ROUND_MS];
  const playOn = async (client: Client) => {
    while (performance.now() < deadline) {
      for (const [command, body] of maximum(frames++))
        latencies.push(await millisecondsOf(() => client.send(command, body)));
    }
    client.close();
  };
  const ms = await millisecondsOf(() =>
    Promise.all(Array.from({ length: clients }, () => playOn(new Client(url, key)))),
  );
  return ((latencies.length - before) * 1000) / ms;
}

export async function* measureCommands(postgres: Postgres): AsyncGenerator<Result> {
  const database = await postgres.createDatabase();
  const key = await createKey(database);
  const [scorebook, floor] = [
    await serve(database, SCOREBOOK),
    await serve(await postgres.createDatabase(), FLOOR),
  ];
  for (const warming of [scorebook, floor, scorebook, floor]) await play(warming, key, 16);

  for (const [clients, atLeast] of [
    [16, 0.6],
    [1, 0.4],
  ] as const) {
    const latencies = { ours: [], floor: [] };
    const rates = await interleaved(ROUNDS, {
      ours: () => play(scorebook, key, clients, latencies.ours),
      floor: () => play(floor, key, clients, latencies.floor),
    });
    const who = clients === 1 ? '1 client' : `${clients} clients`;
    yield rateResult(`Commands, ${who}`, rates, atLeast);
    for (const share of clients === 1 ? [0.5, 0.99] : []) {
      const [ours, theirs] = [percentile(latencies.ours, share), percentile(latencies.floor, share)];
      yield {
        work: `Latency p${share * 100}, ${who}`,
        measured: duration(ours),
        baseline: duration(theirs),
        ratio: ours / theirs,
      };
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
  yield rateResult(`Import of ${FILES.toLocaleString('en')} files`, rates, 1);
}

function rateResult(work: string, { ours, floor }: { ours: number; floor: number }, atLeast: number): Result {
  return {
    work,
    measured: perSecond(ours),
    baseline: perSecond(floor),
    ratio: ours / floor,
    target: { atLeast },
  };
}
