import { PrismaPg } from '@prisma/adapter-pg';
import { type Settings, SetupError } from '@scorebook/settings';
import type { Pool } from 'pg';
import { openPrivateCluster } from './cluster';
import { createPool } from './connection';
import { PrismaClient } from './generated/client';
import { migrate } from './migrations';

const OLDEST_POSTGRES = 15;
const HEALTH_TIMEOUT_MS = 2_000;

const WRITER_SESSION = {
  default_transaction_isolation: 'read committed',
  // A frozen process lets go of the writer's lock before those waiting for it give up.
  idle_in_transaction_session_timeout: '15s',
  lock_timeout: '30s',
  // The writer prepares its statements once, perhaps on empty tables, and each of them has an index.
  enable_seqscan: 'off',
};

/** The migrated database: the one named by DATABASE_URL, or else the private cluster. */
export class Database {
  readonly pool: Pool;
  /** One connection, so that busy readers never keep the writer waiting. */
  readonly writerPool: Pool;
  private client?: PrismaClient;

  private constructor(
    readonly url: string,
    readTimeoutMs: number | undefined,
    private readonly release?: () => Promise<void>,
  ) {
    this.pool = createPool(url, { max: 10, query_timeout: readTimeoutMs });
    this.writerPool = createPool(
      url,
      { max: 1, pipeline: true, idleTimeoutMillis: 0, query_timeout: 60_000 },
      WRITER_SESSION,
    );
  }

  /** With `readTimeoutMs`, a query that the database leaves unanswered for so long counts as an outage. */
  static async open(
    settings: Pick<Settings, 'databaseUrl' | 'dataFolder' | 'postgresBin'>,
    readTimeoutMs?: number,
  ): Promise<Database> {
    const { url, release } = settings.databaseUrl
      ? { url: settings.databaseUrl, release: undefined }
      : await openPrivateCluster(settings);
    const database = new Database(url, readTimeoutMs, release);
    try {
      await database.checkServer();
      const untimed = createPool(url, { max: 1 });
      await migrate(untimed).finally(() => untimed.end());
      return database;
    } catch (error) {
      await database.close();
      if (error instanceof SetupError) throw error;
      const where = settings.databaseUrl ? 'the database in DATABASE_URL' : 'the private database';
      const { message, code } = error as NodeJS.ErrnoException;
      throw new SetupError(`Cannot use ${where}: ${message || String(code)}.`, { cause: error });
    }
  }

  get prisma(): PrismaClient {
    return (this.client ??= new PrismaClient({ adapter: new PrismaPg(this.pool) }));
  }

  /** Whether a command could be recorded: the database answers, and is not a read-only standby. */
  async isWritable(): Promise<boolean> {
    const probe = {
      text: "SELECT current_setting('transaction_read_only') = 'off' AS writable",
      query_timeout: HEALTH_TIMEOUT_MS,
    };
    return this.pool.query<{ writable: boolean }>(probe).then(
      ({ rows }) => rows[0]?.writable === true,
      () => false,
    );
  }

  async close(): Promise<void> {
    await this.client?.$disconnect();
    await Promise.all([this.pool.end(), this.writerPool.end()]);
    await this.release?.();
  }

  /** For a process that is about to exit with work in hand. */
  async abandon(): Promise<void> {
    await this.release?.();
  }

  private async checkServer(): Promise<void> {
    const { rows } = await this.pool.query<{ major: number; encoding: string }>(
      "SELECT current_setting('server_version_num')::int / 10000 AS major, current_setting('server_encoding') AS encoding",
    );
    for (const { major, encoding } of rows) {
      if (major < OLDEST_POSTGRES)
        throw new SetupError(`Scorebook needs PostgreSQL ${OLDEST_POSTGRES} or newer; this is ${major}.`);
      if (encoding !== 'UTF8')
        throw new SetupError(`The database's encoding is ${encoding}. Create it with ENCODING 'UTF8'.`);
    }
  }
}
