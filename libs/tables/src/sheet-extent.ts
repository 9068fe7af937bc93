import { Refusal } from '@scorebook/refusal';

const LAST_ROW = 200_000;
const MOST_CELLS = 5_000_000;
const MOST_TAGS = 6_000_000;
const MOST_SHEETS = 1_000;

const EMPTY_CELL = /<c [^<>]*\/>/g;
const EMPTY_ROW = /<row\b[^<>]*(?:\/>|><\/row>)/g;
const SHEET = /[<:](?:sheet|Relationship)\s/g;
const ROW_OR_ADDRESS = /[<:]row\b|(?<!xmlns:)\br\s*=\s*["'](?:([A-Z]{0,3})(\d{1,7})["'])?/g;

/**
 * read-excel-file fills the rectangle up to a sheet's farthest cell, so one stray cell can use up all memory.
 * This measures the sheets first, without the cells that hold only formatting.
 */
export function boundedSheets(parts: Map<string, Buffer>): Record<string, Buffer> {
  let room = MOST_CELLS;
  let tags = 0;
  const bounded = [...parts].map(([name, part]): [string, Buffer] => {
    const isSheet = part.includes('sheetData');
    const written = part.toString('latin1');
    // The parser knows only one spelling of the setting that moves every date by four years.
    const xml = isSheet ? plainSheet(written) : written.replace(/date1904="true"/, 'date1904="1"');
    tags += countOf(/</g, xml, MOST_TAGS);
    if (
      tags > MOST_TAGS ||
      (name.includes('workbook.xml') && countOf(SHEET, xml, MOST_SHEETS) > MOST_SHEETS)
    ) {
      throw Refusal.tooLarge(
        `This workbook holds too much: the limit is ${MOST_SHEETS.toLocaleString('en')} sheets and about a million ` +
          'filled cells. Save the sheet with the scores as CSV.',
      );
    }
    if (!isSheet) return [name, Buffer.from(xml, 'latin1')];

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

/** The parser reads an error such as #NAME? as an empty cell, and an ISO date in this machine's time zone. */
function plainSheet(xml: string): string {
  return xml
    .replace(EMPTY_CELL, '')
    .replace(EMPTY_ROW, '')
    .replace(/ t="[de]"/g, ' t="str"');
}

/** Stops counting once past the limit. */
function countOf(pattern: RegExp, xml: string, limit: number): number {
  const search = new RegExp(pattern);
  let count = 0;
  while (count <= limit && search.test(xml)) count++;
  return count;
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
