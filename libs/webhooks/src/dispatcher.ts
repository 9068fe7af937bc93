import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { EventBus, ofType } from '@nestjs/cqrs';
import { isOutage } from '@scorebook/database';
import { Committed, EMPTY_LOG, EventLog } from '@scorebook/event-store';
import { Delivery, type Shared } from './delivery';
import { Lease } from './lease';
import { Outbox } from './outbox';
import { type Webhook, Webhooks } from './webhooks';

const LOOK_EVERY_MS = 500;
const LONGEST_GOODBYE_MS = 1_000;
/** While commands come as close together as this, all the webhooks together send at most so many items a second. */
const WHILE_BUSY = { gapMs: 50, itemsASecond: 100 };

/** In the server that holds the lease, keeps a delivery going for each webhook. No command waits for any of it. */
@Injectable()
export class Dispatcher implements OnModuleDestroy {
  private readonly deliveries = new Map<string, Delivery>();
  private readonly interrupted = new Set<string>();
  private readonly looks = new EventEmitter().setMaxListeners(0);
  private readonly stopping = new AbortController();
  private head = EMPTY_LOG;
  private committedAt = -Infinity;
  private running?: Promise<void>;

  constructor(
    private readonly webhooks: Webhooks,
    private readonly outbox: Outbox,
    private readonly lease: Lease,
    private readonly log: EventLog,
    eventBus: EventBus,
  ) {
    eventBus.pipe(ofType(Committed)).subscribe(() => (this.committedAt = performance.now()));
  }

  start(onFault: (error: unknown) => void): void {
    this.running = this.run({
      outbox: this.outbox,
      webhooks: this.webhooks,
      headBeyond: (position, stopped) => this.headBeyond(position, stopped),
      turn: (stopped) => this.turn(stopped),
      onFault,
    });
  }

  /** Ends a webhook's delivery here and now. If it is still wanted, it soon starts afresh. */
  interrupt(id: string): void {
    this.deliveries.get(id)?.stop();
    this.deliveries.delete(id);
    this.interrupted.add(id);
  }

  async onModuleDestroy(): Promise<void> {
    this.stopping.abort();
    for (const delivery of this.deliveries.values()) delivery.stop();
    await Promise.race([this.running, sleep(LONGEST_GOODBYE_MS, undefined, { ref: false })]);
  }

  private async run(shared: Shared): Promise<void> {
    const { signal } = this.stopping;
    const report = (error: unknown) => {
      if (!isOutage(error) && !signal.aborted) shared.onFault(error);
    };
    do await this.look(shared).catch(report);
    while (await sleep(LOOK_EVERY_MS, true, { signal }).catch(() => false));
    await this.handOver().catch(report);
  }

  private async look(shared: Shared): Promise<void> {
    this.interrupted.clear();
    const wanted = await this.toDeliver();
    for (const id of this.deliveries.keys())
      if (!wanted.some((webhook) => webhook.id === id)) this.interrupt(id);
    for (const webhook of wanted) {
      if (!this.deliveries.has(webhook.id) && !this.interrupted.has(webhook.id))
        this.deliveries.set(webhook.id, new Delivery(webhook, shared));
    }
    this.looks.emit('look');
  }

  private async toDeliver(): Promise<Webhook[]> {
    const active = (await this.webhooks.list()).filter(({ paused }) => !paused);
    // After a gap, another server may have delivered; under another log, the positions mean something else.
    const isUnbroken = this.lease.isFresh;
    const interruptAll = () => this.deliveries.forEach((_delivery, id) => this.interrupt(id));
    if (active.length === 0 || !(await this.lease.claim(interruptAll))) return [];
    const [before, head] = [this.head, await this.log.head()];
    const isSameLog = head.hash === before.hash || (await this.log.holds(before));
    this.head = head;
    return isUnbroken && isSameLog ? active : [];
  }

  /** So that the next server starts at once, and repeats nothing that was taken. */
  private async handOver(): Promise<void> {
    for (const delivery of this.deliveries.values()) delivery.stop();
    await Promise.all([...this.deliveries.values()].map((delivery) => delivery.save()));
    await this.lease.release();
  }

  private async headBeyond(position: number, stopped: AbortSignal): Promise<number> {
    while (this.head.position <= position) await once(this.looks, 'look', { signal: stopped });
    return this.head.position;
  }

  private async turn(stopped: AbortSignal): Promise<void> {
    if (performance.now() - this.committedAt < WHILE_BUSY.gapMs)
      await sleep((1000 * this.deliveries.size) / WHILE_BUSY.itemsASecond, undefined, { signal: stopped });
    while (!this.lease.isFresh) await once(this.looks, 'look', { signal: stopped });
    stopped.throwIfAborted();
  }
}
