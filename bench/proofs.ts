import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from './client';
import { type History, historyOf } from './history';
import {
  type Result,
  interleaved,
  median,
  millisecondsOf,
  percentile,
  rateAgainst,
  timeAgainst,
} from './measuring';
import { COMMANDS_IN_MAXIMUM, maximum } from './play';
import type { Postgres } from './postgres';
import { PLAIN_READ, SCOREBOOK, type Server, run, serve } from './processes';
import { ROUNDS, play } from './rounds';

const YEARS = 10;
const CHECKPOINT = '/v1/audit/signed-checkpoint';
const WITNESSES = 200;
/** As often as a browser may look, and six times that. */
const LOOK_EVERY_MS = { browsers: 60_000, eager: 10_000 };

export async function* measureProofs(postgres: Postgres): AsyncGenerator<Result> {
  const history = await historyOf(postgres, YEARS);
  const { database, key } = history;
  await postgres.settle(database);
  const size = Number(await postgres.query('SELECT max(position) FROM log.events', database));
  const server = await serve(database, SCOREBOOK);
  const client = new Client(server.url, key);
  const command = strokesBy(client);
  const forgetTree = () => postgres.query('TRUNCATE internal.last_signed, internal.subtree_hashes', database);
  const events = `${size.toLocaleString('en')} events`;

  const first = await interleaved(3, {
    checkpoint: () => forgetTree().then(() => millisecondsOf(() => client.get(CHECKPOINT))),
    read: () => millisecondsOf(() => run(database, PLAIN_READ)),
  });
  yield timeAgainst(
    `The first checkpoint, ${events}`,
    first.checkpoint,
    first.read,
    { atMost: 1 },
    'to read',
  );

  await play(server, key, 1);
  await forgetTree();
  const waits = await commandsDuringFirstCheckpoint(server, history, command);
  let turn = 0;
  const spread = () => 1 + ((++turn * 7_919) % size);
  // Each follows a command, so each has a new tree to sign.
  const afterCommand = (path: () => string) => () =>
    command().then(() => millisecondsOf(() => client.get(path())));
  const ms = await interleaved(200, {
    command,
    'A checkpoint': afterCommand(() => CHECKPOINT),
    'A proof': afterCommand(() => `/v1/audit/proof?position=${spread()}`),
    'A consistency proof': afterCommand(() => `/v1/audit/consistency?from=${spread()}&to=${size}`),
  });
  yield timeAgainst('A command during the first checkpoint, median', median(waits), ms.command);
  yield timeAgainst(
    'A command during the first checkpoint, 99th percentile',
    percentile(waits, 0.99),
    ms.command,
  );
  for (const work of ['A checkpoint', 'A proof', 'A consistency proof'] as const)
    yield timeAgainst(`${work}, ${events}`, ms[work], ms.command, { atMost: 3 }, 'for a command');

  const witnessed = (everyMs: number) => () =>
    client.get(CHECKPOINT).then(() => whileWitnessed(server, key, size, everyMs));
  const rates = await interleaved(ROUNDS, {
    browsers: witnessed(LOOK_EVERY_MS.browsers),
    eager: witnessed(LOOK_EVERY_MS.eager),
    // With nothing signed, the server keeps up no tree either.
    alone: () => forgetTree().then(() => play(server, key, 16)),
  });
  yield rateAgainst(`Commands with ${WITNESSES} witnesses`, rates.browsers, rates.alone, 0.9);
  yield rateAgainst('The same, if they look six times as often', rates.eager, rates.alone);
  client.close();
  await server.stop();
}

/** Each call sends the next command of one 147 after another, and gives its milliseconds. */
function strokesBy(client: Client): () => Promise<number> {
  let [sent, frame] = [0, maximum(0)];
  return () => {
    if (sent % COMMANDS_IN_MAXIMUM === 0) frame = maximum(sent);
    const [name, body] = frame[sent++ % COMMANDS_IN_MAXIMUM] ?? ['', {}];
    return millisecondsOf(() => client.send(name, body));
  };
}

async function commandsDuringFirstCheckpoint(
  { url }: Server,
  { key }: History,
  command: () => Promise<number>,
) {
  const [asker, waits, signed] = [new Client(url, key), [] as number[], new AbortController()];
  const asking = asker.get(CHECKPOINT).finally(() => signed.abort());
  while (!signed.signal.aborted) waits.push(await command());
  await asking;
  asker.close();
  return waits;
}

/** A round of play. The witnesses' looks are spread evenly, and each has a connection of its own. */
async function whileWitnessed(server: Server, key: string, size: number, everyMs: number): Promise<number> {
  const look = async (from: number) => {
    const witness = new Client(server.url, key);
    await witness.get(CHECKPOINT);
    await witness.get(`/v1/audit/consistency?from=${from}&to=${size}`);
    witness.close();
  };
  const [looks, done] = [[] as Promise<void>[], new AbortController()];
  const working = play(server, key, 16).finally(() => done.abort());
  while (!done.signal.aborted) {
    looks.push(look(size - 1 - looks.length));
    await sleep(everyMs / WITNESSES);
  }
  await Promise.all(looks);
  return working;
}
