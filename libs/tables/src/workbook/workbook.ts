import path from 'node:path/posix';
import { Refusal } from '@scorebook/refusal';
import type { Epoch } from '../dates/written-date';
import { unreadable, zippedFormatOf } from '../foreign-formats';
import type { FileKind, Table } from '../table';
import { Archive, holdsTooMuch } from './archive';
import { CellValues } from './cell-values';
import { unescaped } from './escapes';
import { Worksheet } from './worksheet';

const WORKBOOK = 'xl/workbook.xml';
const RELATIONSHIPS = 'xl/_rels/workbook.xml.rels';
/** How many times its limit as a file a workbook may be once unpacked, and its cells' text. */
const UNPACKED_FACTOR = 8;
const TEXT_FACTOR = 4;
const MOST_SHEETS = 1_000;
const LONGEST_TAB_NAME = 40;

/**
 * The worksheets that hold something. The XML is read here because the libraries for it fill every sheet's whole
 * rectangle in memory, or do not tell of hidden tabs, merged cells and formulas without a value.
 */
export async function tablesInWorkbook(bytes: Buffer, { maxBytes }: FileKind): Promise<Table[]> {
  try {
    const archive = await Archive.open(bytes, maxBytes * UNPACKED_FACTOR);
    if (!archive.partNames.includes(WORKBOOK)) throw unreadable(zippedFormatOf(archive.partNames));
    const { tabs, epoch } = await tabsIn(archive);
    const parts = await partsIn(archive);

    const values = new CellValues(epoch, maxBytes * TEXT_FACTOR);
    for (const { type, name } of parts.values()) {
      if (!archive.partNames.includes(name)) continue;
      if (type === 'sharedStrings') await values.readStrings(archive, name);
      if (type === 'styles') await values.readStyles(archive, name);
    }
    const tables: Table[] = [];
    const extent = { cells: 0, filled: 0, rows: 0 };
    for (const { id, ...tab } of tabs) {
      const part = parts.get(id);
      // A tab may also be a chart, a dialog or macros.
      if (part && part.type !== 'worksheet') continue;
      const worksheet = new Worksheet(values, extent);
      await archive.read(part?.name ?? id, worksheet);
      tables.push({ tab, epoch, rows: worksheet.rows });
    }
    return tables.filter(({ rows }) => rows.length > 0);
  } catch (error) {
    throw error instanceof Refusal ? error : unreadable('a damaged workbook or zip archive');
  }
}

async function tabsIn(archive: Archive) {
  const found = { tabs: [] as { id: string; name: string; hidden: boolean }[], epoch: 1900 as Epoch };
  await archive.read(WORKBOOK, {
    open(element, attributes, parent) {
      const { name = '', state = 'visible', date1904 } = attributes;
      if (element === 'workbookPr' && (date1904 === '1' || date1904 === 'true')) found.epoch = 1904;
      if (element !== 'sheet' || parent !== 'sheets') return;
      const id = Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1] ?? '';
      found.tabs.push({ id, name: unescaped(name).slice(0, LONGEST_TAB_NAME), hidden: state !== 'visible' });
      if (found.tabs.length > MOST_SHEETS) throw holdsTooMuch(`${MOST_SHEETS.toLocaleString('en')} sheets`);
    },
  });
  return found;
}

/** The parts that the workbook refers to, by their ids. */
async function partsIn(archive: Archive): Promise<Map<string, { type: string; name: string }>> {
  const parts = new Map<string, { type: string; name: string }>();
  await archive.read(RELATIONSHIPS, {
    open(element, { Id = '', Type = '', Target = '' }) {
      if (element !== 'Relationship') return;
      parts.set(Id, { type: path.basename(Type), name: path.resolve('/xl', Target).slice(1) });
      if (parts.size > 2 * MOST_SHEETS) throw holdsTooMuch(`${MOST_SHEETS.toLocaleString('en')} sheets`);
    },
  });
  return parts;
}
