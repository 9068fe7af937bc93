import type { Records } from '../log/records';
import type { PendingWrites } from '../writer/pending-writes';
import { UnitOfWork } from '../writer/unit-of-work';
import type { Command } from './command';
import type { ReceiptView } from './receipt.view';
import { type Identity, RECEIPTS, type StoredReceipt, checkRepeat } from './receipts';

/** What a handler asks the store to do for its command. */
export interface Work<Outcome extends object = object, Answer extends ReceiptView = ReceiptView> {
  /**
   * Appends the events, or throws a `Refusal`. It may be run more than once. The outcome is kept in the command's
   * receipt for good: ids and counts, never a name.
   */
  decide(unit: UnitOfWork): Promise<Outcome>;
  /** Also called for a repeat, with the records as they stood after the first time. */
  answer(outcome: Outcome, records: Records): Promise<Omit<Answer, 'receipt'>>;
}

/** A command that has been handled, and only waits to be decided. */
export interface Submission {
  command: Command;
  work: Work;
  identity?: Identity;
}

/** Decides a command and adds its receipt, unless it already has one. */
export async function perform(
  { command, work, identity }: Submission,
  writes: PendingWrites,
  receipts: Map<string, StoredReceipt>,
): Promise<{ outcome: object; unit: UnitOfWork } | { repeatOf: StoredReceipt }> {
  const first = identity && receipts.get(identity.id);
  if (first) {
    checkRepeat(first, identity);
    return { repeatOf: first };
  }
  const unit = new UnitOfWork(writes, command.author, command.occurredAt);
  const outcome = await work.decide(unit);
  await unit.check();
  if (identity) {
    const receipt = {
      id: identity.id,
      command: identity.command,
      request_digest: unit.mentionsErasedName ? null : identity.request_digest,
      position: writes.head.position,
      outcome,
      player_ids: [...unit.mentioned],
    };
    writes.insert(RECEIPTS, receipt);
    receipts.set(receipt.id, receipt);
  }
  return { outcome, unit };
}
