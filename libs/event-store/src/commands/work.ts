import { type Doubt, type Particulars, Refusal, firstWarnings, ifRefusal } from '@scorebook/refusal';
import type { Records } from '../log/records';
import type { Draft } from '../writer/draft';
import type { PendingWrites } from '../writer/pending-writes';
import { UnitOfWork } from '../writer/unit-of-work';
import type { Command } from './command';
import type { ReceiptView, WarningView } from './receipt.view';
import {
  type Identity,
  type PlaceInBatch,
  RECEIPTS,
  type StoredReceipt,
  checkRepeat,
  identityOf,
} from './receipts';

/** What a handler asks the store to do for its command. */
export interface Work<Outcome extends object = object, Answer extends ReceiptView = ReceiptView> {
  /** It uses `sql`, or is too long to hold in memory. So it shares no commit, and is written as it goes. */
  exclusive?: boolean;
  /** Keys that it will find streams by. Those of commands that share a commit are looked up together. */
  keys?: (records: Records) => Promise<readonly string[]>;
  /** For exclusive work that starts many streams: does so before the lock is taken. A batch does without. */
  draft?: (draft: Draft) => Promise<void>;
  /**
   * Appends the events, or throws a `Refusal`. It is run again if another process overtakes it. The outcome is kept in
   * the command's receipt for good: ids and counts, never a name. Given the draft, it lands that or throws `DraftOvertaken`.
   */
  decide(unit: UnitOfWork, draft?: Draft): Promise<Outcome>;
  /** What the outcome rests on that is a guess. Each refuses the command unless accepted, and is then a warning. */
  doubts?(outcome: Outcome, records: Records): Doubt[] | Promise<Doubt[]>;
  /** What any refusal of it shows too, such as how a sheet's columns were read. */
  particulars?: Particulars;
  /** Also called for a repeat, with the records as they stood after the first time. */
  answer(outcome: Outcome, records: Records): Promise<Omit<Answer, 'receipt'>>;
}

/** A command that has been prepared, and only waits to be decided. */
export interface Submission {
  command: Command;
  work: Work;
  identity?: Identity;
}

export const submissionOf = (command: Command, work: Work, place?: PlaceInBatch): Submission => ({
  command,
  work,
  identity: identityOf(command, place),
});

export interface Decided {
  outcome: object;
  records: Records;
  doubts?: Doubt[];
}

/** The receipt of the first time, if the command is a repeat. */
export function receiptOf(
  { identity }: Submission,
  receipts: Map<string, StoredReceipt>,
): StoredReceipt | undefined {
  const first = identity && receipts.get(identity.id);
  if (first) checkRepeat(first, identity);
  return first;
}

/** All that happens to a command under the lock: it is authorized, decided, checked, doubted, and given its receipt. */
export async function perform(
  { command, work, identity }: Submission,
  writes: PendingWrites,
  receipts: Map<string, StoredReceipt>,
  draft?: Draft,
): Promise<Decided> {
  const unit = new UnitOfWork(writes, command.author, command.occurredAt, work.exclusive);
  try {
    if (command.authorize) await command.authorize(unit);
    const outcome = await work.decide(unit, draft);
    await unit.check();
    const doubts = work.doubts && (await work.doubts(outcome, unit));
    const open = doubts?.filter(({ code }) => !command.accepts(code));
    if (open?.length) throw Refusal.inDoubt(open);
    if (identity) {
      const receipt = {
        id: identity.id,
        command: identity.command,
        request_digest: unit.mentionsErasedName ? null : identity.request_digest,
        position: writes.head.position,
        outcome,
        player_ids: [...unit.mentioned],
      };
      unit.insert(RECEIPTS, receipt);
      receipts.set(receipt.id, receipt);
    }
    return { outcome, records: unit, doubts };
  } catch (error) {
    throw work.particulars ? ifRefusal(error).with(work.particulars) : error;
  }
}

export async function answerTo<Answer extends ReceiptView>(
  { work }: Submission,
  { outcome, records, doubts }: Decided,
  receipt: ReceiptView['receipt'] | undefined,
): Promise<Answer> {
  const answer: { warnings?: WarningView[] } = await work.answer(outcome, records);
  if (doubts?.length) answer.warnings = [...firstWarnings(doubts), ...(answer.warnings ?? [])];
  return { receipt, ...answer } as Answer;
}
