import { Injectable } from '@nestjs/common';
import { Refusal, ifRefusal } from '@scorebook/refusal';
import { EventLog } from '../log/event-log';
import { Writer } from '../writer/writer';
import type { Command } from './command';
import { EventStore } from './event-store';
import type { ReceiptView } from './receipt.view';
import { type Submission, answerTo, perform, receiptOf } from './work';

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
    const { head, firsts } = await this.writer.submit({
      // Several commands may be too much to hold in memory.
      exclusive: batch.length > 1 || batch[0]?.work.exclusive,
      dryRun: false,
      receiptIds: batch.flatMap(({ identity }) => identity?.id ?? []),
      async run(writes, receipts) {
        const repeats = await inOrder(batch, async (submission, index) => {
          if (index > 0) await writes.makeRoom();
          const first = receiptOf(submission, receipts);
          if (!first) await perform(submission, writes, receipts);
          return first?.position ?? [];
        });
        return { head: writes.head, firsts: repeats.flat() };
      },
    });
    const isWhollyRepeat = batch.length > 0 && firsts.length === batch.length;
    return {
      receipt: (isWhollyRepeat ? await this.log.checkpointAt(Math.max(...firsts)) : undefined) ?? head,
    };
  }

  /** All or none, as `commit`, for commands without an id whose answers are wanted. */
  commitAnswering<Answer extends ReceiptView>(
    batch: readonly Submission[],
    dryRun = false,
  ): Promise<Answer[]> {
    return this.writer.submit({
      exclusive: true,
      dryRun,
      receiptIds: [],
      run(writes, receipts) {
        const { head } = writes;
        return inOrder(batch, async (submission) => {
          await writes.makeRoom();
          const decided = await perform(submission, writes, receipts);
          return answerTo<Answer>(submission, decided, dryRun ? head : writes.head);
        });
      },
    });
  }

  /** Answers or refuses each command as if those before it had been recorded, and writes nothing. */
  dryRun<Answer extends ReceiptView>(batch: readonly Submission[]): Promise<(Answer | Refusal)[]> {
    return this.writer.submit({
      exclusive: true,
      dryRun: true,
      receiptIds: [],
      run(writes, receipts) {
        const { head } = writes;
        return inOrder(batch, async (submission) => {
          await writes.makeRoom();
          const rehearse = async () =>
            answerTo<Answer>(submission, await perform(submission, writes, receipts), head);
          writes.keep();
          return (submission.work.exclusive ? writes.underSavepoint(rehearse) : rehearse()).catch(
            (error: unknown) => {
              writes.takeBack();
              return ifRefusal(error);
            },
          );
        });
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
