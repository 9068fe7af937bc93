import { Injectable } from '@nestjs/common';
import { COMMAND_LINE } from '@scorebook/access';
import { EventLog } from '../log/event-log';
import type { Job } from '../writer/transactions';
import { UnitOfWork } from '../writer/unit-of-work';
import { Writer } from '../writer/writer';
import type { Command } from './command';
import { CommandTypes } from './command-types';
import type { ReceiptView } from './receipt.view';
import type { PlaceInBatch, StoredReceipt } from './receipts';
import { type Submission, answerTo, perform, receiptOf, submissionOf } from './work';

/** A command takes two steps: it is prepared, without a lock, and then committed. */
@Injectable()
export class EventStore {
  constructor(
    private readonly types: CommandTypes,
    private readonly writer: Writer,
    private readonly log: EventLog,
  ) {}

  async prepare(command: Command, place?: PlaceInBatch): Promise<Submission> {
    return submissionOf(command, await this.types.handlerOf(command).prepare(command), place);
  }

  /** For a change beside the log that rests on what the log holds. */
  underLock<Result>(work: (unit: UnitOfWork) => Promise<Result>): Promise<Result> {
    return this.writer.submit({
      exclusive: true,
      dryRun: false,
      receiptIds: [],
      run: (writes) => work(new UnitOfWork(writes, COMMAND_LINE, undefined, true)),
    });
  }

  /** Commands without a draft are decided in the order of these calls, and those made together share a commit. */
  async commit<Answer extends ReceiptView>(submission: Submission): Promise<Answer> {
    const { command, work, identity } = submission;
    const { keys, draft } = work;
    const job: Job<{ answer: Answer; first?: undefined } | { answer?: undefined; first: StoredReceipt }> = {
      exclusive: work.exclusive,
      dryRun: command.isDryRun,
      keys: keys && ((writes) => keys(new UnitOfWork(writes, command.author))),
      receiptIds: identity ? [identity.id] : [],
      async run(writes, receipts, drafted) {
        const first = receiptOf(submission, receipts);
        if (first) return { first };
        const { head } = writes;
        const decided = await perform(submission, writes, receipts, drafted);
        return { answer: await answerTo<Answer>(submission, decided, command.isDryRun ? head : writes.head) };
      },
    };
    const { answer, first } = await (draft ? this.writer.submitAfter(draft, job) : this.writer.submit(job));
    if (!first) return answer;

    const { position, outcome } = first;
    const records = this.log.records({ position });
    const doubts = await work.doubts?.(outcome, records);
    return answerTo(submission, { outcome, records, doubts }, await this.log.checkpointAt(position));
  }
}
