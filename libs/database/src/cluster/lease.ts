import { Client } from 'pg';
import { type Address, urlOf } from './address';

export const DATABASE = 'scorebook';

const IN_USE_LOCK = 147_300;
const ANSWER_TIMEOUT_MS = 10_000;
const GOODBYE_TIMEOUT_MS = 4_000;

/** One process's lease on the running cluster: a session holding an advisory lock, which ends if the process dies. */
export class Lease {
  private constructor(private readonly session: Client) {}

  /** The session is in the maintenance database, where no other role may connect and take the lock. */
  static async take(address: Address): Promise<Lease> {
    const session = new Client({
      connectionString: urlOf(address, 'postgres'),
      connectionTimeoutMillis: ANSWER_TIMEOUT_MS,
    });
    // A lost connection also ends the session, which `onLoss` reports.
    session.on('error', () => undefined);
    try {
      await session.connect();
      await session.query('SELECT pg_advisory_lock_shared($1)', [IN_USE_LOCK]);
      await prepareDatabases(session);
      return new Lease(session);
    } catch (error) {
      await session.end();
      throw error;
    }
  }

  onLoss(listener: () => void): void {
    this.session.once('end', listener);
  }

  /** Gives up the lease, and says whether it was the last. */
  async giveUp(): Promise<boolean> {
    try {
      const question = {
        text: `SELECT pg_try_advisory_lock(${IN_USE_LOCK}) AS last`,
        query_timeout: GOODBYE_TIMEOUT_MS,
      };
      const { rows } = await this.session.query<{ last: boolean }>(question);
      // Ending the session frees its locks too, but perhaps only after the next process has looked.
      await this.session.query('SELECT pg_advisory_unlock_all()');
      return rows[0]?.last === true;
    } finally {
      await this.drop();
    }
  }

  async drop(): Promise<void> {
    await this.session.end();
  }
}

async function prepareDatabases(session: Client): Promise<void> {
  const { rows } = await session.query<{ name: string; open: boolean }>(
    "SELECT datname AS name, has_database_privilege('public', oid, 'CONNECT') AS open FROM pg_database",
  );
  // The SQL reader is confined in Scorebook's database only.
  if (rows.some(({ name, open }) => open && name === 'template1'))
    await session.query('REVOKE CONNECT ON DATABASE postgres, template1 FROM PUBLIC');
  if (!rows.some(({ name }) => name === DATABASE)) await session.query(`CREATE DATABASE ${DATABASE}`);
}
