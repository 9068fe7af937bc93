import type { UnitOfWork } from '@scorebook/event-store';
import { type Newcomers, findOrRegister, noNewcomers } from '@scorebook/players';
import type { Place } from '@scorebook/refusal';
import type { Entrant, Entrants } from './entrants';
const STEPS_IN_PART = 40;

/** One piece of writing. It leans on no other, but for the players that those before it have registered. */
export interface Step {
  /** The streams that it changes, so that many can be read at once. */
  loads?: string[];
  apply(writing: Writing): Promise<void>;
}

/** As much of a plan as it takes to write it. */
interface Planned {
  steps: readonly Step[];
  entrants: Entrants;
  namesErased: boolean;
  check(): void;
}

/** A plan's hold on the record book while it is carried out. */
export class Writing {
  private readonly registered = new Map<Entrant, string>();

  /** `importId` goes into the events, so that they can be taken back. Typed play has none. */
  constructor(
    readonly unit: UnitOfWork,
    readonly importId?: string,
    readonly newcomers: Newcomers = noNewcomers(),
  ) {}

  /** Writes all of the plan, or refuses it. */
  async carryOut(plan: Planned): Promise<void> {
    const { unit } = this;
    plan.check();
    for (const id of plan.entrants.playerIds) unit.mentioned.add(id);
    if (plan.namesErased) unit.mentionsErasedName = true;
    for await (const steps of unit.inParts(plan.steps, STEPS_IN_PART)) {
      await unit.load(steps.flatMap(({ loads = [] }) => loads));
      for (const step of steps) await step.apply(this);
    }
    // A step that rests on those before it finds its faults only as it is written.
    plan.check();
  }

  /** The ids of the players of one game or match. Those whom nobody knows are registered. */
  async idsOf(seats: readonly (Partial<Place> & { entrant: Entrant })[]): Promise<string[]> {
    const known = seats.map(({ entrant }) => entrant.player?.id ?? this.registered.get(entrant));
    if (known.every((id) => id !== undefined)) return known;
    const named = seats.map(({ entrant, line, sheet }, seat) => ({
      name: known[seat] ?? entrant.name,
      line,
      sheet,
    }));
    const ids = await findOrRegister(this.unit, named, this.newcomers);
    seats.forEach(({ entrant }, seat) => this.registered.set(entrant, ids[seat] ?? ''));
    return ids;
  }
}
