import { Refusal } from '@scorebook/refusal';
import { unreadable } from './foreign-formats';
import { boundedSheets } from './sheet-extent';
import { asSeen, type FileKind, type Row } from './table';
import { unpacksTooLarge, unpackWorkbook } from './unpack-workbook';

/** How many times its limit as a file a workbook may be once unpacked. */
const UNPACKED_FACTOR = 8;

export interface Sheet {
  name: string;
  rows: Row[];
}

export const isZip = (bytes: Buffer): boolean =>
  bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] === 3 || bytes[2] === 5);

/** The sheets that hold something. */
export async function sheetsIn(bytes: Buffer, kind: FileKind): Promise<Sheet[]> {
  const maxBytes = kind.maxBytes * UNPACKED_FACTOR;
  let room = maxBytes;
  // Cells are counted again as text, because any number of them can share one long string.
  const cellOf = (value: unknown): string => {
    const text = textIn(value);
    room -= text.length + 1;
    if (room < 0) throw unpacksTooLarge(maxBytes);
    return text && asSeen(text).trim();
  };

  // Loaded here, since most files are text and these take longer to load than hundreds of them to read.
  const { zipSync } = await import('fflate');
  const { default: readXlsxFile } = await import('read-excel-file/universal');
  try {
    // Zipped again, so that the parser sees exactly what was measured.
    const measured = zipSync(boundedSheets(await unpackWorkbook(bytes, maxBytes)), { level: 0 });
    const sheets = await readXlsxFile(measured.buffer, { trim: false });
    return sheets
      .map(({ sheet, data }) => ({
        name: sheet,
        rows: data
          .map((values, index) => ({ line: index + 1, cells: values.map(cellOf) }))
          .filter(({ cells }) => cells.some(Boolean)),
      }))
      .filter(({ rows }) => rows.length > 0);
  } catch (error) {
    throw error instanceof Refusal ? error : unreadable('a damaged workbook or zip archive');
  }
}

function textIn(value: unknown): string {
  if (typeof value === 'string') return value;
  if (typeof value === 'number' || typeof value === 'boolean') return String(value);
  if (!(value instanceof Date)) return '';
  // Excel shows a date that is out of its range the same way.
  return Number.isNaN(value.getTime()) ? '#####' : value.toISOString().slice(0, 10);
}
