import path from 'node:path';
import { asFirstRelease } from './first-release';
import type { History } from './history';
import { type Result, interleaved, millisecondsOf, timeAgainst } from './measuring';
import type { Postgres } from './postgres';
import { PLAIN_READ, SCOREBOOK, run } from './processes';

/** A round takes minutes, in which most of the noise evens out. */
const ROUNDS = 1;

export async function* measureWholeLog(
  postgres: Postgres,
  small: History,
  large: History,
): AsyncGenerator<Result> {
  const work = {
    verify: (database: string) => millisecondsOf(() => run(database, SCOREBOOK, 'verify')),
    backup: (database: string) =>
      millisecondsOf(() =>
        run(database, SCOREBOOK, 'backup', path.join(postgres.folder, 'backup'), '--force'),
      ),
    rebuild: (database: string) => timeRebuild(postgres, database),
  };
  for (const [name, timeOn] of Object.entries(work)) {
    const ms = await interleaved(ROUNDS, {
      read: () => millisecondsOf(() => run(large.database, PLAIN_READ)),
      large: () => timeOn(large.database),
      small: () => timeOn(small.database),
    });
    yield timeAgainst(`\`${name}\`, a million events`, ms.large, ms.read, { atMost: 2.5 }, 'to read');
    yield timeAgainst(`\`${name}\`, ten times the history`, ms.large, ms.small, { atMost: 12 });
  }
  for (const { database } of [small, large]) await postgres.settle(database);
}

export async function measureUpgrade(postgres: Postgres, { database }: History): Promise<Result> {
  const released = await asFirstRelease(postgres, database);
  const ms = await interleaved(ROUNDS, {
    async upgrade() {
      const copy = await postgres.createDatabase(released);
      await postgres.query('CHECKPOINT');
      // Any subcommand upgrades what it opens.
      const time = await millisecondsOf(() => run(copy, SCOREBOOK, 'keys', 'list'));
      await postgres.dropDatabase(copy);
      return time;
    },
    rebuild: () => timeRebuild(postgres, database),
  });
  await postgres.dropDatabase(released);
  return timeAgainst('Upgrading a million events', ms.upgrade, ms.rebuild, { atMost: 1.5 }, 'to rebuild');
}

/** Rebuilding sound tables writes nothing, so they are emptied first. */
async function timeRebuild(postgres: Postgres, database: string): Promise<number> {
  const tables =
    "SELECT string_agg('projection.' || tablename, ',') FROM pg_tables WHERE schemaname = 'projection'";
  await postgres.query(`TRUNCATE ${await postgres.query(tables, database)}`, database);
  return millisecondsOf(() => run(database, SCOREBOOK, 'rebuild'));
}
