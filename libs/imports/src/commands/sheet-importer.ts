import { Injectable } from '@nestjs/common';
import { type Draft, DraftOvertaken, EventLog, type Records, type Work } from '@scorebook/event-store';
import type { SheetReading } from '@scorebook/tables';
import { Drafting } from '../plan/drafting';
import { Foresight } from '../plan/foresight';
import type { SheetImportView } from './import.view';
import { type AnyImport, type ImportOutcome, Importing, type Source } from './importing';

/** Fewer games or matches are written in less time than it takes to set up a draft. */
const FEWEST_DRAFTED = 100;

@Injectable()
export class SheetImporter {
  constructor(private readonly log: EventLog) {}

  /**
   * A sheet is planned, and its new play drafted, without the lock. Both are done again under it only if what they rest
   * on has changed meanwhile.
   */
  async prepare(
    command: AnyImport,
    { columns, preview }: SheetReading,
    source: Source,
  ): Promise<Work<ImportOutcome, SheetImportView>> {
    const importing = new Importing(command, source);
    const foresee = async () => {
      const foresight = await Foresight.of(this.log);
      // What is read without the lock can be half of another's change, so only an error under it proves anything.
      return { foresight, plan: await source.plan(foresight, importing.terms).catch(() => undefined) };
    };
    let foreseen = await foresee();
    let drafting: Drafting | undefined;

    /** Nothing, once it no longer holds. */
    const planIn = async (records: Records) => {
      const { foresight, plan } = foreseen;
      if (plan && !(await foresight.holdsIn(records, plan.isRefused))) foreseen.plan = undefined;
      return foreseen.plan;
    };
    const draft = async (unit: Draft) => {
      // It may have waited for another sheet.
      if (!(await planIn(this.log.records()))) foreseen = await foresee();
      const { foresight, plan } = foreseen;
      if (!plan || plan.isRefused || plan.newPlay.length === 0) throw new DraftOvertaken();
      drafting = new Drafting(unit, importing.importId);
      await drafting.write(plan, this.log.records(), foresight);
    };
    const isLong = foreseen.plan?.isRefused === false && foreseen.plan.newPlay.length >= FEWEST_DRAFTED;
    return {
      exclusive: true,
      particulars: { columns, preview },
      draft: isLong ? draft : undefined,
      async decide(unit, drafted) {
        const plan = await planIn(unit);
        if (drafted && !plan) throw new DraftOvertaken();
        return importing.carryOut(
          unit,
          plan ?? (await source.plan(unit, importing.terms)),
          drafted && drafting,
        );
      },
      doubts: (outcome, records) => importing.doubts(outcome, records),
      async answer(outcome, records) {
        const { imported, unchanged, replaced } = outcome;
        const shown = command.isDryRun ? { columns, preview } : { columns };
        return { imported, unchanged, replaced, ...(await importing.answer(outcome, records)), ...shown };
      },
    };
  }
}
