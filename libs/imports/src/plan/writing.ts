import type { UnitOfWork } from '@scorebook/event-store';
import { type Newcomers, findOrRegister, noNewcomers } from '@scorebook/players';
import type { Place } from '@scorebook/refusal';
import type { Entrant, Entrants } from './entrants';

export const STEPS_IN_PART = 40;

/** One piece of writing. It leans on no other, but for the players that those before it have registered. */
export interface Step {
  /** The streams that it changes, so that many can be read at once. */
  loads?: string[];
  apply(writing: Writing): Promise<void>;
}

export type Seat = Partial<Place> & { entrant: Entrant };

/** All that it takes to record a new game or match, with the lock or without. */
export interface Starting {
  unit: Pick<UnitOfWork, 'start'>;
  /** It goes into the events, so that they can be taken back. Typed play has none. */
  importId?: string;
  /** The ids of the players of one game or match. Those whom nobody knows are registered. */
  idsOf(seats: readonly Seat[]): Promise<string[]>;
}

export type NewPlay = (starting: Starting) => Promise<void>;

/** As much of a plan as it takes to write it. */
export interface Planned {
  steps: readonly Step[];
  newPlay: readonly NewPlay[];
  entrants: Entrants;
  namesErased: boolean;
  check(): void;
}

/** A plan's hold on the record book while it is carried out. */
export class Writing implements Starting {
  private readonly registered = new Map<Entrant, string>();

  constructor(
    readonly unit: UnitOfWork,
    readonly importId?: string,
    readonly newcomers: Newcomers = noNewcomers(),
  ) {}

  /** Writes all of the plan, or refuses it. `land` is given if its new play has been drafted. */
  async carryOut(plan: Planned, land?: (writing: Writing) => Promise<void>): Promise<void> {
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
    if (land) return land(this);
    for await (const part of unit.inParts(plan.newPlay, STEPS_IN_PART))
      for (const record of part) await record(this);
  }

  async idsOf(seats: readonly Seat[]): Promise<string[]> {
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
