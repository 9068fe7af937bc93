import { PrismaPg } from '@prisma/adapter-pg';
import { type Settings, SetupError } from '@scorebook/settings';
import type { Pool, PoolConfig } from 'pg';
import { holdsCluster, openPrivateCluster } from './cluster';
import { type Column, readColumns } from './columns';
import { createPool } from './connection';
import { PrismaClient } from './generated/client';
import { Health } from './health';
import { isMigrated, migrate } from './migrations';
import { checkServer } from './server-checks';
import { Watchdog } from './watchdog';
import { confineSqlReader } from './sql-reader';
import { withSslModeOfPsql } from './ssl-mode';

const WRITER_SESSION = {
  default_transaction_isolation: 'read committed',
  // A frozen process lets go of the writer's lock before those waiting for it give up.
  idle_in_transaction_session_timeout: '15s',
  lock_timeout: '30s',
  // The writer prepares its statements once, perhaps on empty tables, and each of them has an index.
  plan_cache_mode: 'force_generic_plan',
  enable_seqscan: 'off',
};

/** The migrated database: the one named by DATABASE_URL, or else the private cluster. */
export class Database {
  readonly pool: Pool;
  /** A connection for the writer and one for a draft, so that busy readers never keep them waiting. */
  readonly writerPool: Pool;
  readonly health: Health;
  readonly columns = new Map<string, Column[]>();
  private readonly watchdog: Watchdog;
  private client?: PrismaClient;

  private constructor(
    readonly url: string,
    private readonly urlForPg: string,
    readTimeoutMs: number | undefined,
    private readonly release?: () => Promise<void>,
  ) {
    this.watchdog = new Watchdog(urlForPg);
    this.pool = this.newPool({ max: 10, pipeline: true, query_timeout: readTimeoutMs });
    this.writerPool = this.newPool(
      { max: 2, pipeline: true, idleTimeoutMillis: 0, query_timeout: 60_000 },
      WRITER_SESSION,
    );
    this.health = new Health(this.pool, this.writerPool);
  }

  /**
   * With `readTimeoutMs`, a query that the database leaves unanswered for so long counts as an outage.
   * With `mustExist`, a place that holds no record book is refused and left as it is.
   */
  static async open(
    settings: Pick<Settings, 'databaseUrl' | 'dataFolder' | 'postgresBin'>,
    readTimeoutMs?: number,
    { mustExist = false } = {},
  ): Promise<Database> {
    const { databaseUrl, dataFolder } = settings;
    if (mustExist && !databaseUrl && !holdsCluster(dataFolder)) throw noRecordBookIn(dataFolder);
    const { url, release } = databaseUrl
      ? { url: databaseUrl, release: undefined }
      : await openPrivateCluster(settings);
    const where = databaseUrl ? 'the database in DATABASE_URL' : 'the private database';
    let database: Database | undefined;
    try {
      database = new Database(url, await withSslModeOfPsql(url), readTimeoutMs, release);
      if (databaseUrl) await checkServer(database.pool);
      if (mustExist && !(await isMigrated(database.pool))) throw noRecordBookIn(where);
      await database.withPlainPool(migrate);
      await confineSqlReader(database.pool);
      for (const [table, columns] of await readColumns(database.pool)) database.columns.set(table, columns);
      return database;
    } catch (error) {
      await (database ? database.close() : release?.());
      if (error instanceof SetupError) throw error;
      const { message, code } = error as NodeJS.ErrnoException;
      throw new SetupError(`Cannot use ${where}: ${message || String(code)}.`, { cause: error });
    }
  }

  get prisma(): PrismaClient {
    return (this.client ??= new PrismaClient({ adapter: new PrismaPg(this.pool) }));
  }

  /** A connection with no time limit and no pipeline, as a migration or a cursor needs. */
  withPlainPool<T>(use: (pool: Pool) => Promise<T>): Promise<T> {
    const pool = this.newPool({ max: 1 });
    return use(pool).finally(() => pool.end());
  }

  async close(): Promise<void> {
    await this.client?.$disconnect();
    await Promise.all([this.pool.end(), this.writerPool.end()]);
    this.watchdog.stop();
    await this.release?.();
  }

  /** Nest's last hook, so the database outlasts whatever uses it. */
  onApplicationShutdown(): Promise<void> {
    return this.close();
  }

  /** For a process that is about to exit with work in hand. */
  async abandon(): Promise<void> {
    await this.release?.();
  }

  private newPool(config: PoolConfig, session?: Record<string, string>): Pool {
    return this.watchdog.watch(
      createPool(this.urlForPg, { ...config, stream: this.watchdog.newSocket }, session),
    );
  }
}

function noRecordBookIn(place: string): SetupError {
  return new SetupError(
    `There is no record book in ${place}. Give the same DATABASE_URL or SCOREBOOK_DATA_DIR as the server has.`,
  );
}
