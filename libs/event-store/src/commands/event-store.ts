import { Injectable } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { Database } from '@scorebook/database';
import { EventLog } from '../log/event-log';
import { Writer } from '../writer/writer';
import type { Command } from './command';
import type { ReceiptView } from './receipt.view';
import { type PlaceInBatch, identityOf, recallFormerIds } from './receipts';
import { type Submission, type Work, perform } from './work';

/** What a command handler records through. */
@Injectable()
export class EventStore {
  private readonly heldBack = new Map<Command, Work | undefined>();

  constructor(
    private readonly commandBus: CommandBus,
    private readonly writer: Writer,
    private readonly log: EventLog,
    private readonly database: Database,
  ) {}

  /** Runs the work in a unit of work, and resolves with the answer once it is committed. */
  async commit<Outcome extends object, Answer extends ReceiptView>(
    command: Command<object, Answer>,
    work: Work<Outcome, NoInfer<Answer>>,
  ): Promise<Answer> {
    if (this.heldBack.has(command)) {
      this.heldBack.set(command, work);
      return undefined as never;
    }
    const identity = identityOf(command);
    if (identity?.formerId) await recallFormerIds(this.database.pool, [identity]);
    return this.submit({ command, work, identity });
  }

  /** For a batch: has the command handled, which parses any file, but holds its work back. Its handler gets no answer. */
  async prepare(command: Command, place?: PlaceInBatch): Promise<Submission> {
    this.heldBack.set(command, undefined);
    try {
      await this.commandBus.execute(command);
      const work = this.heldBack.get(command);
      if (!work) throw new Error(`The handler of ${command.constructor.name} committed nothing.`);
      return { command, work, identity: identityOf(command, place) };
    } finally {
      this.heldBack.delete(command);
    }
  }

  /** Commands are decided in the order of these calls, and those made together share a commit. */
  async submit<Answer extends ReceiptView>(submission: Submission): Promise<Answer> {
    const { command, work, identity } = submission;
    const result = await this.writer.submit({
      dryRun: command.isDryRun,
      receiptIds: identity ? [identity.id] : [],
      async run(writes, receipts) {
        const headBefore = writes.head;
        const performed = await perform(submission, writes, receipts);
        if ('repeatOf' in performed) return performed;
        const receipt = command.isDryRun ? headBefore : writes.head;
        return { answer: { receipt, ...(await work.answer(performed.outcome, performed.unit)) } };
      },
    });
    if ('answer' in result) return result.answer as Answer;
    const { position, outcome } = result.repeatOf;
    return {
      receipt: await this.log.checkpointAt(position),
      ...(await work.answer(outcome, this.log.records({ position }))),
    } as Answer;
  }
}
