import { type CustomTypesConfig, Pool, type PoolClient, type PoolConfig, types } from 'pg';
import { isOutage } from './outage';

export const CONNECT_TIMEOUT_MS = 5_000;

/** A pool, or one connection from it. */
export type Queryable = Pick<Pool, 'query'>;
export type Connection = PoolClient;

/** `2024-11-15 20:00:00.5+00` as `2024-11-15T20:00:00.500Z`, without the cost of a Date. */
function isoTime(text: string): string {
  if (!text.endsWith('+00')) return text;
  return `${text.slice(0, 10)}T${text.slice(11, 19)}.${text.slice(20, -3).padEnd(3, '0')}Z`;
}

const PARSERS = new Map<number, (text: string) => unknown>([
  [types.builtins.DATE, String],
  [types.builtins.INT8, Number],
  [types.builtins.TIMESTAMPTZ, isoTime],
]);

const parsers: CustomTypesConfig = {
  getTypeParser: (oid, format): unknown => PARSERS.get(oid) ?? types.getTypeParser(oid, format),
};

export function createPool(url: string, config: PoolConfig, settings: Record<string, string> = {}): Pool {
  // Prisma's adapter misreads times outside UTC. JIT compiling takes longer than any query here.
  // A record book's pages are in memory, so an index costs less than PostgreSQL supposes.
  const session = { TimeZone: 'UTC', DateStyle: 'ISO', jit: 'off', random_page_cost: '1.1', ...settings };
  const pool = new Pool({
    connectionString: url,
    fallback_application_name: 'scorebook',
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    keepAlive: true,
    types: parsers,
    // eslint-disable-next-line @typescript-eslint/no-misused-promises -- the pool does await it
    onConnect: async (client) => {
      client.on('error', leaveToNextQuery);
      await client.query(
        Object.entries(session)
          .map(([name, value]) => `SET ${name} = '${value}'`)
          .join(';'),
      );
    },
    ...config,
  });
  return pool.on('error', leaveToNextQuery);
}

/** Unheard, a dropped connection would end the process. The query that meets it reports it. */
function leaveToNextQuery(): void {
  return;
}

/** Lends a connection, and takes it back outside any transaction: after a failure it is rolled back or closed. */
export async function withConnection<T>(pool: Pool, use: (connection: Connection) => Promise<T>): Promise<T> {
  const connection = await pool.connect();
  let broken: Error | undefined;
  try {
    return await use(connection);
  } catch (error) {
    const isUsable = !isOutage(error) && (await connection.query('ROLLBACK').catch(() => undefined));
    if (!isUsable) broken = error as Error;
    throw error;
  } finally {
    connection.release(broken);
  }
}

export function inTransaction<T>(
  pool: Pool,
  mode: 'READ COMMITTED' | 'REPEATABLE READ READ ONLY',
  use: (connection: Connection) => Promise<T>,
): Promise<T> {
  return withConnection(pool, async (connection) => {
    await connection.query(`BEGIN ISOLATION LEVEL ${mode}`);
    const result = await use(connection);
    await connection.query('COMMIT');
    return result;
  });
}
