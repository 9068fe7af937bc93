import { isDeepStrictEqual } from 'node:util';
import { addTo } from './add-to';
import type { Row, Table } from './projection';

/** What must be written to take projection tables from some rows to others. */
export class TableChanges {
  /** The rows of new streams, which can meet no other. */
  readonly added = new Map<Table, Row[]>();
  readonly written = new Map<Table, Row[]>();
  readonly removed = new Map<Table, Row[]>();
  /** The rows that change, as they were and as they will be. */
  readonly touched = new Map<Table, Row[]>();

  add(table: Table, rows: readonly Row[]): void {
    for (const row of rows) this.note(this.added, table, row);
  }

  compare(table: Table, before: readonly Row[], after: readonly Row[]): void {
    // After a stroke or a roll, most rows are as they were and where they were.
    const isKept = after.map((row, index) => before[index] && sameRow(before[index], row));
    const unmatched = new Map<string, Row>();
    for (const [index, row] of before.entries())
      if (!isKept[index]) unmatched.set(keyOf(table.key, row), row);
    for (const row of after.filter((_row, index) => !isKept[index])) {
      const key = keyOf(table.key, row);
      const old = unmatched.get(key);
      unmatched.delete(key);
      if (old && sameRow(old, row)) continue;
      this.note(this.written, table, row);
      if (old) addTo(this.touched, table, old);
    }
    for (const row of unmatched.values()) this.note(this.removed, table, row);
  }

  private note(changes: Map<Table, Row[]>, table: Table, row: Row): void {
    addTo(changes, table, row);
    addTo(this.touched, table, row);
  }
}

export function keyOf(columns: readonly string[], row: Row): string {
  let key = '';
  for (const column of columns) key += ` ${String(row[column])}`;
  return key;
}

function sameRow(one: Row, other: Row): boolean {
  for (const column in other) {
    const [a, b] = [one[column], other[column]];
    if (a !== b && !(typeof a === 'object' && isDeepStrictEqual(a, b))) return false;
  }
  return true;
}
