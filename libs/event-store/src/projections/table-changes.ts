import { addTo } from './add-to';
import type { Row, Table, YearlyTable } from './projection';

export interface PlayerYear {
  player_id: string;
  year: number;
}

/** What must be written to take projection tables from some rows to others. */
export class TableChanges {
  readonly written = new Map<Table, Row[]>();
  readonly removed = new Map<Table, Row[]>();
  readonly staleYears = new Map<YearlyTable, Map<string, PlayerYear>>();

  compare(table: Table, before: readonly Row[], after: readonly Row[]): void {
    // After a stroke or a roll, most rows are as they were and where they were.
    const isKept = after.map((row, index) => before[index] && sameRow(before[index], row));
    const isTouched = (_row: Row, index: number) => !isKept[index];
    const unmatched = new Map(before.filter(isTouched).map((row) => [keyOf(table, row), row]));
    for (const row of after.filter(isTouched)) {
      const key = keyOf(table, row);
      const old = unmatched.get(key);
      unmatched.delete(key);
      if (old && sameRow(old, row)) continue;
      addTo(this.written, table, row);
      this.noteYear(table, row);
      if (old) this.noteYear(table, old);
    }
    for (const row of unmatched.values()) {
      addTo(this.removed, table, row);
      this.noteYear(table, row);
    }
  }

  private noteYear({ yearly }: Table, row: Row): void {
    if (!yearly?.counts(row)) return;
    const stale = { player_id: String(row.player_id), year: parseInt(String(row.played_on)) };
    const years = this.staleYears.get(yearly) ?? new Map<string, PlayerYear>();
    this.staleYears.set(yearly, years.set(`${stale.player_id} ${stale.year}`, stale));
  }
}

export function keyOf(table: Table, row: Row): string {
  return table.key.map((column) => row[column]).join(' ');
}

function sameRow(one: Row, other: Row): boolean {
  for (const column in other) {
    const [a, b] = [one[column], other[column]];
    if (
      a !== b &&
      !(
        Array.isArray(a) &&
        Array.isArray(b) &&
        a.length === b.length &&
        a.every((item, index) => item === b[index])
      )
    ) {
      return false;
    }
  }
  return true;
}
