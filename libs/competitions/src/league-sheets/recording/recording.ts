import type { UnitOfWork } from '@scorebook/event-store';
import type { Note, Plan, Terms, Writing } from '@scorebook/imports';
import {
  type LineError,
  type Place,
  Refusal,
  type Warning,
  type WarningCode,
  type Words,
  faultAt,
  forPrograms,
  ifRefusal,
  nameOfPlace,
  placeOf,
  say,
  sentenceOf,
  warningAt,
} from '@scorebook/refusal';
import type { Calendar } from '@scorebook/settings';
import type { Deciding } from '../../commands/deciding';
import { type CompetitionState, competitionAggregate } from '../../domain/competition/competition';
import type { Fixture } from '../../domain/fixture/fixture';

/** A warning that holds no name is kept in its own words. */
export type LeagueNote = Note & Partial<Warning>;

/** A league sheet's hold on the record book. Each fixture may rest on those before it, so it is decided as it is written. */
export class Recording {
  readonly unit: UnitOfWork;
  readonly importId: string;
  private readonly heldIds = new Set<string>();

  constructor(
    readonly competitionId: string,
    readonly plan: Plan,
    readonly terms: Terms,
    private readonly writing: Writing,
    readonly calendar: Calendar,
    private readonly isDryRun: boolean,
  ) {
    this.unit = writing.unit;
    this.importId = writing.importId ?? '';
  }

  async competition(): Promise<CompetitionState> {
    return (await this.unit.get(competitionAggregate, this.competitionId)).state;
  }

  deciding(): Deciding {
    const { unit, calendar, importId, plan, terms } = this;
    const importing = { importId, takesBack: terms.takesBack ?? [], heldIds: this.heldIds };
    return {
      unit,
      calendar,
      importing,
      newcomers: this.writing.newcomers,
      warnings: [],
      changes: this.isDryRun ? plan.changes : undefined,
    };
  }

  noteHeld({ plays }: Fixture): void {
    for (const { playId } of plays) this.heldIds.add(playId);
  }

  /** Registers those whom nobody knows. */
  idsOf(place: Place, names: readonly string[]): Promise<string[]> {
    return this.writing.idsOf(
      names.map((name) => ({ ...placeOf(place), entrant: this.plan.entrants.named(name) })),
    );
  }

  knownId(name: string): string | undefined {
    return this.plan.entrants.named(name).player?.id;
  }

  /** A sheet may still have the name of one who was erased, and must not bring it back. */
  checkNotErased(
    recorded: readonly { id: string; name: string; erased?: unknown }[],
    names: readonly string[],
  ): void {
    const fresh = names.find((name) => !this.knownId(name));
    const erased =
      fresh && recorded.find(({ id, erased }) => erased && !names.some((name) => this.knownId(name) === id));
    if (erased)
      throw Refusal.impossible(
        'invalid-file',
        `${fresh} is a new name, and the record has ${erased.name} here. If that is them, write "${erased.name}" as the name; if not, register the new player first.`,
      );
  }

  /** Refuses a difference unless the sheet replaces it. */
  differs(place: Place, id: string, before: string, after: string): void {
    if (this.terms.reason === undefined)
      throw Refusal.alreadyExists('', [
        {
          ...faultAt(
            place,
            say`the record has ${before}, and the sheet ${after}.${forPrograms(' To change it, import with replace and a reason.')}`,
          ),
          before,
          after,
        },
      ]);
    this.plan.changes.push({ id, ...placeOf(place), before, after });
  }

  warn(place: Place, code: WarningCode, cause: Words): void {
    this.plan.notes.push(warningAt(place, code, cause));
  }

  /** A refusal is that place's clash or bad line, and the rest of the sheet is still tried. */
  async attempt(place: Place, work: () => void | Promise<void>): Promise<void> {
    try {
      await work();
      await this.unit.check();
    } catch (error) {
      const refusal = ifRefusal(error);
      const { status, code, particulars } = refusal;
      if (status === 413) throw error;
      const own = (particulars.errors ?? []).filter((each): each is LineError => 'line' in each);
      const errors = (own.length > 0 ? own : [{ ...placeOf(place), ...sentenceOf(refusal) }]).map((each) =>
        each.message.startsWith(nameOfPlace(each)) ? each : { ...each, ...faultAt(each, each) },
      );
      (code === 'already-exists' ? this.plan.clashes : this.plan.faults).push(...errors);
    }
  }
}
