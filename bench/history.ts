import { randomUUID } from 'node:crypto';
import path from 'node:path';
import { Client } from './client';
import { millisecondsOf } from './measuring';
import { COMMANDS_IN_MAXIMUM, GAMES_A_YEAR, LAST_YEAR, dayBack, maximum, writeGameFiles } from './play';
import type { Postgres } from './postgres';
import { SCOREBOOK, createKey, run, serve } from './processes';
import { LeagueSeason, upTo } from './season';

const EVENTS_A_YEAR = 100_000;
const FRAMES_IN_BATCH = 25;
const TEAMS = 8;

export interface History {
  database: string;
  years: number;
  key: string;
  frameIds: string[];
  /** The folder that its games came from. */
  gameFiles: string;
  importMs: number;
}

const recorded = new Map<number, Promise<History>>();

/** Recorded once, for all the parts that want it. */
export function historyOf(postgres: Postgres, years: number): Promise<History> {
  const history = recorded.get(years) ?? recordHistory(postgres, years);
  recorded.set(years, history);
  return history;
}

/** Years of a busy club, recorded through the real commands, each stroke with its idempotency key. */
async function recordHistory(postgres: Postgres, years: number): Promise<History> {
  const database = await postgres.createDatabase();
  const key = await createKey(database, 'admin');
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
      );
    await client.batch(commands);
  }
  client.close();
  await server.stop();
  return { database, years, key, frameIds, gameFiles: folder, importMs };
}

/** Gives each year a league and a season, all closed but the last, whose last two weeks are overdue. */
export async function addSeasons({ database, years, key }: History): Promise<void> {
  const server = await serve(database, SCOREBOOK);
  const client = new Client(server.url, key);
  for (const back of upTo(years)) {
    const league = new LeagueSeason(TEAMS, 28, back);
    await league.play(client, back > 0 ? 0 : TEAMS);
    if (back > 0) await client.send('CloseCompetition', { competitionId: league.competitionId });
  }
  for (const back of upTo(years)) {
    const name = String(LAST_YEAR - back);
    await client.send('DefineSeason', { name, from: `${name}-01-01`, to: `${name}-12-31` });
    if (back > 0) await client.send('CloseSeason', { season: name });
  }
  client.close();
  await server.stop();
}
