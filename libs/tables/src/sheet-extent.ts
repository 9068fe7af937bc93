import { Refusal } from '@scorebook/refusal';

const LAST_ROW = 200_000;
const MOST_CELLS = 5_000_000;

const EMPTY_CELL = /<c [^<>]*\/>/g;
const EMPTY_ROW = /<row\b[^<>]*(?:\/>|><\/row>)/g;
const ROW_OR_ADDRESS = /[<:]row\b|\br\s*=\s*["'](?:([A-Z]{0,3})(\d{1,7})["'])?/g;

/**
 * read-excel-file fills the rectangle up to a sheet's farthest cell, so one stray cell can use up all memory.
 * This measures the sheets first, without the cells that hold only formatting.
 */
export function boundedSheets(parts: Map<string, Buffer>): Record<string, Buffer> {
  let room = MOST_CELLS;
  const bounded = [...parts].map(([name, part]): [string, Buffer] => {
    if (!part.includes('sheetData')) return [name, part];
    const xml = part
      .toString('latin1')
      .replace(EMPTY_CELL, '')
      .replace(EMPTY_ROW, '')
      // An error such as #NAME? would be read as an empty cell; as text it gets noticed.
      .replaceAll(' t="e"', ' t="str"');
    const { rows, columns } = extentOf(xml);
    room -= rows * columns;
    if (rows > LAST_ROW || room < 0) {
      throw Refusal.tooLarge(
        `This workbook has cells too far out: the limit is row ${LAST_ROW.toLocaleString('en')}, and ` +
          `${MOST_CELLS.toLocaleString('en')} cells counting the empty ones between. ` +
          'Delete what lies beyond the scores (Ctrl+End goes there).',
      );
    }
    return [name, Buffer.from(xml, 'latin1')];
  });
  return Object.fromEntries(bounded);
}

function extentOf(xml: string): { rows: number; columns: number } {
  let [rowTags, rows, columns] = [0, 0, 1];
  for (const [found, letters = '', digits] of xml.matchAll(ROW_OR_ADDRESS)) {
    if (found.endsWith('row')) {
      rowTags++;
    } else {
      rows = Math.max(rows, Number(digits ?? Infinity));
      columns = Math.max(columns, columnNumber(letters));
    }
  }
  return { rows: Math.max(rows, rowTags), columns };
}

function columnNumber(letters: string): number {
  let column = 0;
  for (const letter of letters) column = column * 26 + parseInt(letter, 36) - 9;
  return column;
}
