import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Queryable } from '@scorebook/database';
import {
  type Checking,
  DraftOvertaken,
  type EventLog,
  type KnownStream,
  Records,
  type Row,
  type SideTable,
  readHead,
} from '@scorebook/event-store';
import { playerAggregate } from '@scorebook/players';
import { importAggregate } from '../domain/import';

/** With more streams changed than this, planning again is as quick as looking at them. */
const MOST_CHANGES_CHECKED = 2_000;

/** The record book for a plan that is made without the lock. It notes what is read, to tell later if that has changed. */
export class Foresight extends Records implements Checking {
  readonly registry: Records['registry'];
  readonly sql: Queryable;
  /** A decision does not trust the tables. */
  readonly prisma = undefined;
  private stored: Records;
  private readonly read = new Set<string>();
  private readonly keys = new Set<string>();
  private readonly ranges: [first: string, last: string][] = [];

  static async of(log: EventLog): Promise<Foresight> {
    return new Foresight(log, (await log.head()).position);
  }

  private constructor(
    private readonly log: EventLog,
    private readonly position: number,
  ) {
    super();
    this.stored = log.records();
    this.registry = this.stored.registry;
    this.sql = this.stored.sql;
  }

  load(ids: readonly string[]): Promise<ReadonlyMap<string, KnownStream>> {
    for (const id of ids) this.read.add(id);
    return this.stored.load(ids);
  }

  rowsWith<R extends Row>(table: SideTable<R>, column: string, values: readonly string[]): Promise<R[]> {
    return values.length > 0 ? this.stored.rowsWith(table, column, values) : Promise.resolve([]);
  }

  override idsUnder(keys: readonly string[]): Promise<string[]> {
    for (const key of keys) this.keys.add(key);
    return super.idsUnder(keys);
  }

  override idsBetween(first: string, last = first): Promise<string[]> {
    this.ranges.push([first, `${last}\uffff`]);
    return super.idsBetween(first, last);
  }

  // A draft is checked against this, and a check that has more to do than refuse needs the lock.

  append(): never {
    throw new DraftOvertaken();
  }

  outdate(): never {
    throw new DraftOvertaken();
  }

  /** Between two parts it lets go of what it has read, and makes way for live play. */
  async *inParts<Item>(items: readonly Item[], size: number): AsyncGenerator<Item[]> {
    for (let first = 0; first < items.length; first += size) {
      yield items.slice(first, first + size);
      this.stored = this.log.records();
      await nextTurn();
    }
  }

  /** Whether nothing written since bears on what was read. A new player does only if an unknown name was a fault. */
  async holdsIn(records: Records, mindsNewNames: boolean): Promise<boolean> {
    const { position } = await readHead(records.sql);
    if (position <= this.position) return position === this.position;
    const text = `SELECT DISTINCT stream_id AS id FROM log.events WHERE position > $1 LIMIT ${MOST_CHANGES_CHECKED}`;
    const ids = (await records.sql.query<{ id: string }>(text, [this.position])).rows.map(({ id }) => id);
    if (ids.length === MOST_CHANGES_CHECKED || ids.some((id) => this.read.has(id))) return false;
    const changed = await records.load(ids);
    return ids
      .flatMap((id) => changed.get(id) ?? [])
      .every(({ aggregate, stream }) => {
        // The search for play on other days goes through the tables, so any import may bear on it.
        if (aggregate === importAggregate) return false;
        // After a rename or a merge, an unknown name may be a player who has play, or whom the sheet has already.
        if (aggregate === playerAggregate && (mindsNewNames || stream.version > 1)) return false;
        return !records.registry
          .definitionOf(aggregate)
          .keysOf?.(stream.state)
          .some((key) => this.wasAsked(key));
      });
  }

  private wasAsked(key: string): boolean {
    return this.keys.has(key) || this.ranges.some(([first, last]) => first <= key && key <= last);
  }
}
