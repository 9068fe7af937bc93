import { type Draft, DraftOvertaken, type Records } from '@scorebook/event-store';
import { findPlayers, foldName, idsForNewNames } from '@scorebook/players';
import type { Entrant } from './entrants';
import type { Foresight } from './foresight';
import { type Planned, STEPS_IN_PART, type Seat, type Starting, type Writing } from './writing';

/** Records a plan's new play without the lock. Its new players get their ids now, and are registered when it lands. */
export class Drafting implements Starting {
  private readonly ids = new Map<Entrant, string>();
  private readonly seen = new Set<Entrant>();
  /** The games and matches in which a new name first appears. */
  private readonly debuts: (readonly Seat[])[] = [];

  constructor(
    readonly unit: Draft,
    readonly importId: string,
  ) {}

  async write(plan: Planned, records: Records, foresight: Foresight): Promise<void> {
    const { unknown } = plan.entrants;
    const names = unknown.map(({ name }) => name);
    // In this order: a name that is registered at any moment meanwhile is either found or has that very id.
    const [free, found] = [await idsForNewNames(records, names), await findPlayers(records, names)];
    unknown.forEach((entrant, index) =>
      this.ids.set(entrant, found.get(foldName(entrant.name))?.id ?? free[index] ?? ''),
    );
    await this.unit.writeEach(plan.newPlay, foresight, (record) => record(this));
  }

  idsOf(seats: readonly Seat[]): Promise<string[]> {
    if (seats.some(({ entrant }) => !entrant.player && !this.seen.has(entrant))) {
      this.debuts.push(seats);
      for (const { entrant } of seats) this.seen.add(entrant);
    }
    return Promise.resolve(seats.map(({ entrant }) => this.idOf(entrant)));
  }

  readonly land = async (writing: Writing): Promise<void> => {
    const { unit } = writing;
    for await (const debuts of unit.inParts(this.debuts, STEPS_IN_PART)) {
      // Registering them looks up each name and id, which is quicker for many at once.
      const entrants = debuts.flat().map(({ entrant }) => entrant);
      await findPlayers(
        unit,
        entrants.map(({ name }) => name),
      );
      await unit.load(entrants.map((entrant) => this.idOf(entrant)));
      for (const seats of debuts) {
        const ids = await writing.idsOf(seats);
        if (seats.some(({ entrant }, seat) => this.idOf(entrant) !== ids[seat])) throw new DraftOvertaken();
      }
    }
    await unit.land(this.unit);
  };

  private idOf(entrant: Entrant): string {
    return entrant.player?.id ?? this.ids.get(entrant) ?? '';
  }
}
