import { type ReceiptView, type Records, type UnitOfWork, freshId } from '@scorebook/event-store';
import { type Newcomers, describeNewcomers, erasedPlayers } from '@scorebook/players';
import { type Warning, firstWarnings, isDoubt } from '@scorebook/refusal';
import { isDoubt as isReadersDoubt } from '@scorebook/tables';
import { importAggregate } from '../domain/import';
import type { Drafting } from '../plan/drafting';
import { type KeptNote, type KeptNotes, countsOf, firstNotes, weighDoubts } from '../plan/notes';
import { type Fate, type Note, type Plan, type Planning, type Terms, inFileOrder } from '../plan/plan';
import { Writing } from '../plan/writing';
import type { ImportCommand } from './import.command';
import type { ChangeView, ImportAnswerView } from './import.view';

/** A file that has been read, with its sport's way to hold it against the record. */
export interface Source {
  /** As `GET /v1/imports` shows it. */
  kind: string;
  rows: readonly { playedOn: string }[];
  /** The reader's, with its doubts among them. */
  warnings: readonly Warning[];
  /** It may be called twice, so it changes nothing in the rows. */
  plan(records: Planning, terms: Terms): Promise<Plan>;
  tell(note: Note, records: Records): Promise<Warning>;
}

/** What an import's receipt keeps. */
export interface ImportOutcome extends Record<Fate, number>, KeptNotes {
  importId?: string;
  newcomers: Newcomers;
}

export type AnyImport = ImportCommand<object, ReceiptView>;

/** The one way from a file's rows to the record: plan, weigh the doubts, write, and record that it was done. */
export class Importing {
  readonly terms: Terms;
  readonly importId = freshId();
  /** They hold names, so no receipt keeps them; but a dry run has none. */
  private changes: ChangeView[] = [];

  constructor(
    private readonly command: AnyImport,
    private readonly source: Source,
  ) {
    const { replace, reason, knownPlayers, accept } = command;
    this.terms = replace ? { reason, knownPlayers, takesBack: accept } : { knownPlayers };
  }

  async carryOut(unit: UnitOfWork, plan: Plan, drafting?: Drafting): Promise<ImportOutcome> {
    const { kind, rows, warnings } = this.source;
    // What a reader passed over, such as a title or a fixture, may hold a name that was erased earlier.
    if (warnings.length > 0 && (await erasedPlayers(unit)).length > 0) unit.mentionsErasedName = true;
    const [importId, firstPosition] = [this.importId, unit.position + 1];
    const writing = new Writing(unit, importId);
    await writing.carryOut(plan, drafting?.land);
    const { notes, accepted } = await weighDoubts(
      unit,
      plan,
      warnings,
      `${kind} from ${rows[0]?.playedOn ?? ''}`,
      unit.position >= firstPosition,
    );

    this.changes = plan.changes;
    const outcome = {
      newcomers: writing.newcomers,
      ...plan.counts,
      ...firstNotes([...notes, ...plan.notes]),
    };
    if (unit.position < firstPosition) return outcome;

    const {
      from,
      to,
      counts: { imported, replaced },
    } = plan;
    const data = {
      kind,
      from,
      to,
      imported,
      replaced,
      firstPosition,
      ...(accepted.length > 0 && { accepted }),
    };
    unit.start(importAggregate, importId, { type: 'ImportRecorded', data });
    return { importId, ...outcome };
  }

  async doubts(outcome: ImportOutcome, records: Records) {
    const asked = (outcome.notes ?? []).filter(isAsked);
    return [...(await this.worded(asked, records)), ...countsOf(outcome)].filter(isDoubt);
  }

  async answer(outcome: ImportOutcome, records: Records): Promise<Omit<ImportAnswerView, 'receipt'>> {
    const { isDryRun } = this.command;
    const { newPlayers, warnings: lookalikes } = await describeNewcomers(records, outcome.newcomers);
    const told = (outcome.notes ?? []).filter((note) => !isAsked(note));
    return {
      importId: isDryRun ? null : (outcome.importId ?? null),
      newPlayers,
      warnings: [
        ...this.source.warnings.filter((warning) => !isReadersDoubt(warning)),
        ...firstWarnings(lookalikes),
        ...(await this.worded(told, records)),
        ...countsOf(outcome).filter((count) => !isDoubt(count)),
      ],
      ...(isDryRun && { changes: inFileOrder(this.changes) }),
    };
  }

  private async worded(notes: readonly KeptNote[], records: Records): Promise<Warning[]> {
    const { source } = this;
    const warnings: Warning[] = [];
    for (const note of notes) {
      const warning =
        note.warning === undefined ? await source.tell(note, records) : source.warnings[note.warning];
      if (warning) warnings.push(warning);
    }
    return warnings;
  }
}

const isAsked = ({ code, isSettled }: KeptNote): boolean => !isSettled && isDoubt({ code, message: '' });
