import { Client } from 'pg';
import { type Address, urlOf } from './address';

export const DATABASE = 'scorebook';

const IN_USE_LOCK = 147_300;

/** One process's share in the running cluster: a session holding an advisory lock, which ends if the process dies. */
export class Share {
  private constructor(private readonly session: Client) {}

  /** The session is in the maintenance database, where no other role may connect and take the lock. */
  static async take(address: Address): Promise<Share> {
    const session = new Client({
      connectionString: urlOf(address, 'postgres'),
      connectionTimeoutMillis: 30_000,
    });
    // A lost connection also ends the session, which `onLoss` reports.
    session.on('error', () => undefined);
    try {
      await session.connect();
      await session.query('SELECT pg_advisory_lock_shared($1)', [IN_USE_LOCK]);
      await createDatabaseOnce(session);
      return new Share(session);
    } catch (error) {
      await session.end();
      throw error;
    }
  }

  onLoss(listener: () => void): void {
    this.session.once('end', listener);
  }

  /** Gives up the share, and says whether it was the last. */
  async giveUp(): Promise<boolean> {
    try {
      const { rows } = await this.session.query<{ last: boolean }>(
        'SELECT pg_try_advisory_lock($1) AS last',
        [IN_USE_LOCK],
      );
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

async function createDatabaseOnce(session: Client): Promise<void> {
  const { rowCount } = await session.query('SELECT FROM pg_database WHERE datname = $1', [DATABASE]);
  if (rowCount) return;
  await session.query('REVOKE CONNECT ON DATABASE postgres FROM PUBLIC');
  await session.query(`CREATE DATABASE ${DATABASE}`);
}
