import { Injectable } from '@nestjs/common';
import { Database } from '@scorebook/database';
import { Refusal, ifRefusal } from '@scorebook/refusal';
import { EventLog } from '../log/event-log';
import { UnitOfWork } from '../writer/unit-of-work';
import { Writer } from '../writer/writer';
import type { Command } from './command';
import { EventStore } from './event-store';
import type { ReceiptView } from './receipt.view';
import { recallFormerIds } from './receipts';
import { type Submission, perform } from './work';

const DRY_RUN_IN_BATCH = {
  field: 'dryRun',
  message: 'A dry run cannot be part of a batch; send it by itself.',
};

/** Encloses several commands in one transaction. */
@Injectable()
export class Batches {
  constructor(
    private readonly store: EventStore,
    private readonly writer: Writer,
    private readonly log: EventLog,
    private readonly database: Database,
  ) {}

  /** All or none. A refusal gains the index of the item that caused it. `key` identifies the commands without an id. */
  async commit<Item>(
    items: readonly Item[],
    commandOf: (item: Item) => Command,
    key?: string,
  ): Promise<ReceiptView> {
    const batch = await inOrder(items, (item, index) => {
      const command = commandOf(item);
      if (command.isDryRun) throw Refusal.malformed(DRY_RUN_IN_BATCH);
      return this.store.prepare(command, key === undefined ? key : { key, index });
    });
    await recallFormerIds(
      this.database.pool,
      batch.map(({ identity }) => identity),
    );
    const { head, firsts } = await this.writer.submit({
      dryRun: false,
      receiptIds: batch.flatMap(({ identity }) => identity?.id ?? []),
      async run(writes, receipts) {
        const repeats = await inOrder(batch, async (submission) => {
          if (writes.areMany) await writes.spill();
          const performed = await perform(submission, writes, receipts);
          return 'repeatOf' in performed ? [performed.repeatOf.position] : [];
        });
        return { head: writes.head, firsts: repeats.flat() };
      },
    });
    const isWhollyRepeat = batch.length > 0 && firsts.length === batch.length;
    return {
      receipt: (isWhollyRepeat ? await this.log.checkpointAt(Math.max(...firsts)) : undefined) ?? head,
    };
  }

  /** Answers or refuses each command as if those before it had been recorded, and writes nothing. */
  dryRun<Answer extends ReceiptView>(batch: readonly Submission[]): Promise<(Answer | Refusal)[]> {
    return this.writer.submit({
      exclusive: true,
      dryRun: true,
      receiptIds: [],
      run(writes) {
        const receipt = writes.head;
        const answerTo = async ({ command, work }: Submission) => {
          const unit = new UnitOfWork(writes, command.author, command.occurredAt);
          const outcome = await work.decide(unit);
          await unit.check();
          return { receipt, ...(await work.answer(outcome, unit)) } as Answer;
        };
        return inOrder(batch, (submission) => writes.separately(() => answerTo(submission)).catch(ifRefusal));
      },
    });
  }
}

async function inOrder<Item, Result>(
  items: readonly Item[],
  step: (item: Item, index: number) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  try {
    for (const item of items) results.push(await step(item, results.length));
  } catch (error) {
    throw ifRefusal(error).with({ index: results.length });
  }
  return results;
}
