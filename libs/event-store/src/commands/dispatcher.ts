import { Injectable } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { type Author, requireRole } from '@scorebook/access';
import { Database } from '@scorebook/database';
import { asFields, parseInput } from '@scorebook/fields';
import { Refusal } from '@scorebook/refusal';
import { Catalog } from '../catalog';
import { EventLog } from '../log/event-log';
import { readCheckpoint } from '../log/reading';
import type { Draft } from '../writer/draft';
import { Ledger } from '../writer/ledger';
import { Writer } from '../writer/writer';
import type { Command, CommandType, Work } from './command';
import type { ReceiptView } from './receipt.view';
import { type Identity, RECEIPTS, type StoredReceipt, checkRepeat, identityOf } from './receipts';

/** A command that has been checked and handled, and only waits to be decided. */
export interface Prepared {
  author: Author;
  occurredAt?: string;
  identity?: Identity;
  work: Work;
}

type Performed = { outcome: object; ledger: Ledger } | { repeatOf: StoredReceipt };

/** The way of every command, from a route, a batch or the program, to the writer. */
@Injectable()
export class Dispatcher {
  constructor(
    private readonly commandBus: CommandBus,
    private readonly writer: Writer,
    private readonly log: EventLog,
    private readonly catalog: Catalog,
    private readonly database: Database,
  ) {}

  async send<Answer extends ReceiptView>(type: CommandType, body: unknown, author: Author): Promise<Answer> {
    return this.submit(await this.prepare(type, body, author));
  }

  async prepare(type: CommandType, body: unknown, author: Author): Promise<Prepared> {
    requireRole(author, type.about.role, type.name);
    const command = parseInput(type, body);
    const work = await this.commandBus.execute<Command, Work>(command);
    return {
      author,
      occurredAt: command.occurredAt,
      work,
      identity: work.dryRun ? undefined : identityOf(command, author),
    };
  }

  /** Commands are decided in the order of these calls, and those made together share a commit. */
  async submit<Answer extends ReceiptView>(prepared: Prepared): Promise<Answer> {
    const { work, identity } = prepared;
    const result = await this.writer.submit({
      alone: work.alone ?? false,
      dryRun: work.dryRun ?? false,
      receiptIds: identity ? [identity.id] : [],
      async run(draft, receipts) {
        const headBefore = draft.head;
        const performed = await perform(prepared, draft, receipts);
        if ('repeatOf' in performed) return performed;
        const receipt = work.dryRun ? headBefore : draft.head;
        return { answer: { receipt, ...(await work.answer(performed.outcome, performed.ledger)) } };
      },
    });
    return ('answer' in result ? result.answer : await this.answerAgain(work, result.repeatOf)) as Answer;
  }

  /** All or none. Each item is a command's body with its `type`. */
  async sendBatch(items: readonly unknown[], author: Author): Promise<ReceiptView> {
    const batch: Prepared[] = [];
    for (const [index, item] of items.entries())
      batch.push(await atIndex(index, this.prepareItem(item, author)));

    const { head, repeated } = await this.writer.submit({
      alone: batch.some(({ work }) => work.alone),
      dryRun: false,
      receiptIds: batch.flatMap(({ identity }) => identity?.id ?? []),
      async run(draft, receipts) {
        const repeated: number[] = [];
        for (const [index, prepared] of batch.entries()) {
          const performed = await atIndex(index, perform(prepared, draft, receipts));
          if ('repeatOf' in performed) repeated.push(performed.repeatOf.position);
        }
        return { head: draft.head, repeated };
      },
    });
    const isWhollyRepeat = batch.length > 0 && repeated.length === batch.length;
    return {
      receipt:
        (isWhollyRepeat ? await readCheckpoint(this.database.pool, Math.max(...repeated)) : undefined) ??
        head,
    };
  }

  private async prepareItem(item: unknown, author: Author): Promise<Prepared> {
    const { type: name, ...body } = asFields(item);
    if (typeof name !== 'string')
      throw Refusal.malformed({ field: 'type', message: 'type must name a command, like PotBall.' });
    const type = this.catalog.commands.get(name);
    if (!type) throw Refusal.notFound(`There is no command named ${JSON.stringify(name)}.`);
    const prepared = await this.prepare(type, body, author);
    if (prepared.work.dryRun)
      throw Refusal.malformed({
        field: 'dryRun',
        message: 'A dry run cannot be part of a batch; send it by itself.',
      });
    return prepared;
  }

  private async answerAgain(work: Work, { position, outcome }: StoredReceipt): Promise<object> {
    return {
      receipt: await readCheckpoint(this.database.pool, position),
      ...(await work.answer(outcome, this.log.records({ position }))),
    };
  }
}

async function perform(
  { author, occurredAt, identity, work }: Prepared,
  draft: Draft,
  receipts: Map<string, StoredReceipt>,
): Promise<Performed> {
  const first = identity && receipts.get(identity.id);
  if (first) {
    checkRepeat(first, identity);
    return { repeatOf: first };
  }
  const ledger = new Ledger(draft, author, occurredAt);
  const outcome = await work.decide(ledger);
  if (identity) {
    const receipt = {
      position: draft.head.position,
      outcome,
      player_ids: [...ledger.mentioned],
      ...identity,
    };
    if (ledger.mentionsErasedName) receipt.request_digest = null;
    draft.insert(RECEIPTS, receipt);
    receipts.set(receipt.id, receipt);
  }
  return { outcome, ledger };
}

async function atIndex<T>(index: number, pending: Promise<T>): Promise<T> {
  try {
    return await pending;
  } catch (error) {
    throw error instanceof Refusal ? error.inBatchAt(index) : error;
  }
}
