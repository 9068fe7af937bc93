import { isUtf8 } from 'node:buffer';
import { decode } from 'iconv-lite';
import { foreignFormatOf, unreadable } from './foreign-formats';

const BYTE_ORDER_MARKS = [
  ['\xff\xfe\0\0', 'utf-32le'],
  ['\0\0\xfe\xff', 'utf-32be'],
  ['\xff\xfe', 'utf-16le'],
  ['\xfe\xff', 'utf-16be'],
] as const;

/** What old DOS programs end a file with. */
const END_OF_FILE = '\x1a';

export function textOf(content: Buffer | string): string {
  const opening = typeof content === 'string' ? content.slice(0, 256) : content.toString('latin1', 0, 256);
  const foreign = foreignFormatOf(opening);
  if (foreign) throw unreadable(foreign);

  const text = typeof content === 'string' ? content : decodeBytes(content, opening);
  if (text.includes('\0')) throw unreadable('a binary file');
  return text.endsWith(END_OF_FILE) ? text.slice(0, -1) : text;
}

function decodeBytes(bytes: Buffer, opening: string): string {
  const marked = BYTE_ORDER_MARKS.find(([mark]) => opening.startsWith(mark));
  if (marked) return decode(bytes, marked[1]);
  // Without a mark, UTF-16 shows in the zero byte beside every digit and separator.
  if (/(?:[ -~\t]\0){4}/.test(opening)) return decode(bytes, 'utf-16');
  if (isUtf8(bytes)) return bytes.toString();
  return decode(bytes.subarray(opening.startsWith('\xef\xbb\xbf') ? 3 : 0), 'windows-1252');
}
