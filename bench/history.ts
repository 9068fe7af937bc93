import { randomUUID } from 'node:crypto';
import path from 'node:path';
import { Client } from './client';
import { millisecondsOf } from './measuring';
import { COMMANDS_IN_MAXIMUM, GAMES_A_YEAR, dayBack, maximum, writeGameFiles } from './play';
import type { Postgres } from './postgres';
import { SCOREBOOK, createKey, run, serve } from './processes';

const EVENTS_A_YEAR = 100_000;
const FRAMES_IN_BATCH = 25;

export interface History {
  database: string;
  key: string;
  frameIds: string[];
  importMs: number;
}

/** Years of a busy club, recorded through the real commands, each stroke with its idempotency key. */
export async function recordHistory(postgres: Postgres, years: number): Promise<History> {
  const database = await postgres.createDatabase();
  const key = await createKey(database);
  const folder = path.join(postgres.folder, `${years}-years`);
  writeGameFiles(folder, years * GAMES_A_YEAR);
  const importMs = await millisecondsOf(() => run(database, SCOREBOOK, 'import', folder));

  const frames = Math.ceil((years * (EVENTS_A_YEAR - GAMES_A_YEAR)) / COMMANDS_IN_MAXIMUM);
  const frameIds = Array.from({ length: frames }, () => randomUUID());
  const server = await serve(database, SCOREBOOK);
  const client = new Client(server.url, key);
  for (let first = 0; first < frames; first += FRAMES_IN_BATCH) {
    const commands = frameIds
      .slice(first, first + FRAMES_IN_BATCH)
      .flatMap((id, offset) =>
        maximum(first + offset, dayBack(years * (1 - (first + offset + 1) / frames)), id),
      )
      .map(([type, body]) => ({ type, commandId: randomUUID(), ...body }));
    await client.post('/v1/commands', { commands });
  }
  client.close();
  await server.stop();
  // As autovacuum would have over the years, and so that it does not start in the middle of a round.
  await postgres.query('VACUUM ANALYZE', database);
  await postgres.query('CHECKPOINT');
  return { database, key, frameIds, importMs };
}
