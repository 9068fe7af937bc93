import { setTimeout as sleep } from 'node:timers/promises';
import { isOutage } from '@scorebook/database';
import { type Outbox, keyOf } from './outbox';
import { type Failure, post } from './post';
import type { Webhook, Webhooks } from './webhooks';

const FIRST_RETRY_MS = 1_000;
const LONGEST_RETRY_MS = 3_600_000;
/** A receiver that asks for a longer wait is tried again after this one. */
const LONGEST_ASKED_MS = 86_400_000;
const SAVE_AFTER_MS = 1_000;

/** What the deliveries of one server share. */
export interface Shared {
  outbox: Outbox;
  webhooks: Webhooks;
  /** Waits for the log to pass a position, and gives its head. */
  headBeyond: (position: number, stopped: AbortSignal) => Promise<number>;
  /** Waits until a request may start. */
  turn: (stopped: AbortSignal) => Promise<void>;
  onFault: (error: unknown) => void;
}

export const retryAfterMs = (failures: number): number =>
  Math.min(FIRST_RETRY_MS * 2 ** (failures - 1), LONGEST_RETRY_MS);

/** Sends the feed to one webhook, an item at a time, until it is stopped. */
export class Delivery {
  private readonly stopping = new AbortController();
  /** Every item up to here has been taken. */
  private position: number;
  /** Those taken at the next position, which some still share. */
  private readonly taken = new Set<string>();
  /** There is nothing more to send up to here. */
  private searched = 0;
  private saved: { position: number; at: number };
  private failures = 0;

  constructor(
    private readonly webhook: Webhook,
    private readonly shared: Shared,
  ) {
    this.position = Number(webhook.position);
    this.saved = { position: this.position, at: 0 };
    void this.run();
  }

  stop(): void {
    this.stopping.abort();
  }

  async save(): Promise<void> {
    const { position } = this;
    if (position === this.saved.position) return;
    await this.shared.webhooks.noteDelivered(this.webhook.id, position);
    this.saved = { position, at: performance.now() };
  }

  private async run(): Promise<void> {
    const { signal } = this.stopping;
    for (let wait = 0; await sleep(wait, true, { signal }).catch(() => false);) {
      try {
        const failure = await this.sendNext();
        await this.save();
        if (failure) await this.shared.webhooks.noteFailure(this.webhook.id, failure);
        wait = failure
          ? Math.max(retryAfterMs(++this.failures), Math.min(failure.waitMs ?? 0, LONGEST_ASKED_MS))
          : 0;
      } catch (error) {
        if (signal.aborted) return;
        wait = FIRST_RETRY_MS;
        if (isOutage(error)) continue;
        this.shared.onFault(error);
        wait = retryAfterMs(++this.failures);
        const reason = "Scorebook met a fault of its own; the server's log has it.";
        await this.shared.webhooks.noteFailure(this.webhook.id, { reason }).catch(this.shared.onFault);
      }
    }
  }

  /** Stops at the first that is not taken, and says why. The feed is read again for a retry, since the item may have moved. */
  private async sendNext(): Promise<Failure | undefined> {
    const { outbox, headBeyond, turn } = this.shared;
    const { signal } = this.stopping;
    const after = Math.max(this.position, this.searched);
    const head = await headBeyond(after, signal);
    const listings = await outbox.list(this.webhook, after);
    if (listings.length === 0) this.searched = head;

    for (const [index, listing] of listings.entries()) {
      if (!this.taken.has(keyOf(listing))) {
        const message = await outbox.messageOf(this.webhook, listing);
        await turn(signal);
        const failure = await post(this.webhook, message, signal);
        if (failure) return failure;
        this.failures = 0;
        this.taken.add(keyOf(listing));
      }
      if (listings[index + 1]?.position === listing.position) continue;
      this.position = listing.position;
      this.taken.clear();
      if (performance.now() - this.saved.at > SAVE_AFTER_MS) await this.save();
    }
    return undefined;
  }
}
