import type { Records } from '@scorebook/event-store';
import { type Named, playersNow } from '@scorebook/players';
import { everyoneIn, type LineUp, type Seat, type Side } from '../domain';

/** Who sits in each seat of a frame or match, under the names that they go by now. */
export class People {
  private constructor(private readonly bySeat: readonly Named[]) {}

  static async in(records: Records, lineUp: LineUp): Promise<People> {
    const ids = everyoneIn(lineUp);
    return new People(ids.map(await playersNow(records, ids)));
  }

  /** Reads everyone at once. */
  static async inEach(records: Records, lineUps: readonly LineUp[]): Promise<(lineUp: LineUp) => People> {
    const now = await playersNow(records, lineUps.flatMap(everyoneIn));
    return (lineUp) => new People(everyoneIn(lineUp).map(now));
  }

  get names(): string[] {
    return this.bySeat.map(({ name }) => name);
  }

  at(seat: Seat): Named {
    const person = this.bySeat[seat];
    if (!person) throw new RangeError(`Nobody has seat ${seat}.`);
    return person;
  }

  idAt(seat: Seat | null): string | null {
    return seat === null ? null : this.at(seat).id;
  }

  nameAt(seat: Seat | null): string | null {
    return seat === null ? null : this.at(seat).name;
  }

  side<Figures extends object>(side: Side, figures: Figures) {
    const [{ id, name }, partner] = [this.at(side), this.bySeat[side + 2]];
    return { id, name, ...figures, partner: partner ? { id: partner.id, name: partner.name } : null };
  }
}
