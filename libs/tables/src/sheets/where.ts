import { Refusal } from '@scorebook/refusal';
import { excerpt } from '../excerpt';
import type { Body } from './body';

const plain = (text: string): string => text.normalize('NFKC').replace(/\s+/g, ' ').trim().toLowerCase();

/** Only the rows with those cells. An undated row without one has the cell above, and a tab without the column is read whole. */
export function rowsWhere(tab: Body, where: Record<string, string> = {}): Body {
  let { rows } = tab;
  for (const [heading, wanted] of Object.entries(where)) {
    const column = tab.layout.columnNamed(heading);
    if (column === undefined) continue;
    let above = '';
    const kept = new Set(
      tab.rows.filter((row) => {
        if (row.textIn(column) || row.cell('date')) above = row.textIn(column);
        return plain(above) === plain(wanted);
      }),
    );
    rows = rows.filter((row) => kept.has(row));
  }
  return { ...tab, rows };
}

export function noRowWhere(where: Record<string, string>): Refusal {
  const cells = Object.entries(where).map(([heading, text]) => `${excerpt(text)} under ${excerpt(heading)}`);
  return Refusal.invalidFile(`No row has ${cells.join(' and ')}.`);
}
