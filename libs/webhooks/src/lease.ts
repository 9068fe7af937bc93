import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Database } from '@scorebook/database';

const RENEW_AFTER_MS = 1_500;
/** A delivery may start only so soon after a renewal. */
const FRESH_MS = 4_000;
/** Without one for so long, those in hand are broken off, so that they have ended before another server can take over. */
const LAPSES_MS = 14_000;
const LASTS_MS = LAPSES_MS + 1_000;

/** The right to deliver, which one server holds at a time. */
@Injectable()
export class Lease {
  private readonly holder = randomUUID();
  private renewedAt = -Infinity;
  private lapse?: NodeJS.Timeout;

  constructor(private readonly database: Database) {}

  get isFresh(): boolean {
    return performance.now() - this.renewedAt < FRESH_MS;
  }

  /** Takes it or keeps it. One that was renewed in the future dates from before the clock was set back. */
  async claim(onLapse: () => void): Promise<boolean> {
    const askedAt = performance.now();
    if (askedAt - this.renewedAt < RENEW_AFTER_MS) return true;
    const { rowCount } = await this.database.pool.query(
      `INSERT INTO internal.delivery_lease AS lease VALUES (1, $1, now())
       ON CONFLICT (id) DO UPDATE SET holder = $1, renewed_at = now()
       WHERE lease.holder = $1 OR abs(extract(epoch FROM now() - lease.renewed_at)) > $2`,
      [this.holder, LASTS_MS / 1000],
    );
    this.renewedAt = rowCount === 1 ? askedAt : -Infinity;
    if (rowCount !== 1) return false;
    clearTimeout(this.lapse);
    this.lapse = setTimeout(onLapse, askedAt + LAPSES_MS - performance.now()).unref();
    return true;
  }

  async release(): Promise<void> {
    clearTimeout(this.lapse);
    if (this.renewedAt === -Infinity) return;
    this.renewedAt = -Infinity;
    await this.database.prisma.deliveryLease.deleteMany({ where: { holder: this.holder } });
  }
}
