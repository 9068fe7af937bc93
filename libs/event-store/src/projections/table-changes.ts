import { isDeepStrictEqual } from 'node:util';
import { addTo } from './add-to';
import type { Row, Table } from './projection';

/** What must be written to take projection tables from some rows to others. */
export class TableChanges {
  /** The rows of new streams, which can meet no other. */
  readonly added = new Map<Table, Row[]>();
  readonly written = new Map<Table, Row[]>();
  readonly removed = new Map<Table, Row[]>();
  private readonly overwritten = new Map<Table, Row[]>();

  add(table: Table, rows: readonly Row[]): void {
    for (const row of rows) addTo(this.added, table, row);
  }

  compare(table: Table, before: readonly Row[], after: readonly Row[]): void {
    // After a stroke or a roll, most rows are as they were and where they were.
    const isKept = after.map((row, index) => before[index] && sameRow(before[index], row));
    const isTouched = (_row: Row, index: number) => !isKept[index];
    const unmatched = new Map(before.filter(isTouched).map((row) => [keyOf(table.key, row), row]));
    for (const row of after.filter(isTouched)) {
      const key = keyOf(table.key, row);
      const old = unmatched.get(key);
      unmatched.delete(key);
      if (old && sameRow(old, row)) continue;
      addTo(this.written, table, row);
      if (old) addTo(this.overwritten, table, old);
    }
    for (const row of unmatched.values()) addTo(this.removed, table, row);
  }

  /** The rows that change, as they were and as they will be. */
  touched(table: Table): Row[] {
    return [this.added, this.written, this.overwritten, this.removed].flatMap(
      (rows) => rows.get(table) ?? [],
    );
  }
}

export function keyOf(columns: readonly string[], row: Row): string {
  return columns.map((column) => row[column]).join(' ');
}

function sameRow(one: Row, other: Row): boolean {
  for (const column in other) {
    const [a, b] = [one[column], other[column]];
    if (a !== b && !(typeof a === 'object' && isDeepStrictEqual(a, b))) return false;
  }
  return true;
}
