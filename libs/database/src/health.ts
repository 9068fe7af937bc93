import { EventEmitter } from 'node:events';
import type { Pool } from 'pg';
import { isDiskFull } from './outage';

const TIMEOUT_MS = 2_000;
/** A full disk may still take a small write, so a command's failure counts for this long whatever a trial shows. */
const FAILURE_COUNTS_MS = 5_000;

const IS_WRITABLE = "SELECT WHERE current_setting('transaction_read_only') = 'off'";
const TRIAL_WRITE = 'CREATE TEMPORARY TABLE room ON COMMIT DROP AS SELECT generate_series(1, 30000)';

type Condition = 'ok' | 'disk-full' | 'unavailable';

/** Whether a command could be recorded: the database answers, is no read-only standby, and has room. */
export class Health extends EventEmitter<{ change: [Condition] }> {
  private last: Condition = 'ok';
  private lastFull?: number;
  private checking?: Promise<Condition>;

  constructor(
    private readonly pool: Pool,
    writerPool: Pool,
  ) {
    super();
    writerPool.on('release', (error) => {
      if (isDiskFull(error)) this.lastFull = performance.now();
    });
  }

  /** Callers at the same moment share a probe, since anyone may ask as often as they like. */
  check(): Promise<Condition> {
    return (this.checking ??= this.probe().then((condition) => {
      if (condition !== this.last) this.emit('change', condition);
      this.checking = undefined;
      return (this.last = condition);
    }));
  }

  private async probe(): Promise<Condition> {
    try {
      if (this.lastFull !== undefined) {
        if (performance.now() - this.lastFull < FAILURE_COUNTS_MS) return 'disk-full';
        await this.ask(TRIAL_WRITE);
        this.lastFull = undefined;
      }
      return (await this.ask(IS_WRITABLE)).rowCount ? 'ok' : 'unavailable';
    } catch (error) {
      if (!isDiskFull(error)) return 'unavailable';
      this.lastFull = performance.now();
      return 'disk-full';
    }
  }

  private ask(text: string) {
    const query = { text, query_timeout: TIMEOUT_MS };
    return this.pool.query(query);
  }
}
