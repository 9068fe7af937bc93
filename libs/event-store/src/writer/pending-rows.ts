import type { Queryable } from '@scorebook/database';
import { type SideTable, readRowsWith, valueIn } from '../log/look-ups';
import { addTo } from '../projections/add-to';
import type { Row } from '../projections/projection';
import type { Cache } from './cache';

const slotOf = (table: SideTable, column: string, value: string) => `${table.name} ${column} ${value}`;

/** Look-ups in the tables beside the log, which also find the rows that a transaction has yet to write. */
export class PendingRows {
  private readonly added = new Map<string, Row[]>();

  constructor(
    private readonly sql: Queryable,
    private readonly stored: Cache['rows'],
  ) {}

  async with(table: SideTable, column: string, values: readonly string[]): Promise<Row[]> {
    const rows: Row[] = [];
    const unread: string[] = [];
    const take = (found: Row[] = []) => found.forEach((row) => rows.push(row));
    for (const value of values) {
      const slot = slotOf(table, column, value);
      const stored = this.stored.get(slot);
      if (!stored) unread.push(value);
      take(stored);
      take(this.added.get(slot));
    }
    if (unread.length === 0) return rows;

    const read = await readRowsWith(this.sql, table.name, column, unread);
    for (const value of unread) {
      const found = read.get(value) ?? [];
      this.stored.set(slotOf(table, column, value), found);
      take(found);
    }
    return rows;
  }

  /** Gives the way to take it back. */
  add(table: SideTable, row: Row): () => void {
    if (table.fresh) this.noteNone(table, table.fresh, valueIn(row, table.fresh));
    const slots = table.by.map((column) => slotOf(table, column, valueIn(row, column)));
    for (const slot of slots) addTo(this.added, slot, row);
    return () => slots.forEach((slot) => this.added.get(slot)?.pop());
  }

  /** Spares a query where it is certain that no stored row has the value. */
  noteNone(table: SideTable, column: string, value: string): void {
    this.stored.set(slotOf(table, column, value), []);
  }

  /** The added rows are now stored ones. */
  written(): void {
    for (const [slot, rows] of this.added) {
      const stored = this.stored.peek(slot);
      if (stored) for (const row of rows) stored.push(row);
    }
    this.added.clear();
  }
}
