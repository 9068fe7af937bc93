import { isUtf8 } from 'node:buffer';
import { faultAt, Refusal, type Warning } from '@scorebook/refusal';
import { decode, encodingExists } from 'iconv-lite';
import { excerpt } from '../excerpt';
import { foreignFormatOf, unreadable } from '../foreign-formats';

interface Decoded {
  text: string;
  /** What the bytes were taken for, where nothing said. */
  assumed?: string;
}

const BYTE_ORDER_MARKS = [
  ['\xff\xfe\0\0', 'utf-32le'],
  ['\0\0\xfe\xff', 'utf-32be'],
  ['\xff\xfe', 'utf-16le'],
  ['\xfe\xff', 'utf-16be'],
] as const;
const UTF8_MARK = '\xef\xbb\xbf';
/** A character of several bytes in UTF-8, or else one byte that is not ASCII. */
const BEYOND_ASCII =
  /[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}|[\x80-\xff]/g;
const MOST_STRAY_BYTES = 1_000;

/** What old DOS programs end a file with. */
const END_OF_FILE = '\x1a';
const EXAMPLES = 'such as windows-1250, windows-1252 or macintosh';

export function checkEncoding(name: string): void {
  if (encodingExists(name) && !/^(hex|base64)$/i.test(name)) return;
  const message = `${excerpt(name)} is not an encoding that is known. Give a name ${EXAMPLES}.`;
  throw Refusal.malformed({ field: 'encoding', message });
}

/** The one place where a file's bytes become text. */
export function textOf(content: Buffer | string, encoding?: string): { text: string; warnings: Warning[] } {
  const opening = typeof content === 'string' ? content.slice(0, 256) : content.toString('latin1', 0, 256);
  const foreign = foreignFormatOf(opening);
  if (foreign) throw unreadable(foreign);

  const { text, assumed }: Decoded =
    typeof content === 'string' ? { text: content } : decodeBytes(content, opening, encoding);
  if (text.includes('\0')) throw unreadable('a binary file');
  return {
    text: text.endsWith(END_OF_FILE) ? text.slice(0, -1) : text,
    warnings: assumed ? [encodingAssumed(assumed)] : [],
  };
}

const encodingAssumed = (encoding: string): Warning => ({
  code: 'encoding-assumed',
  message:
    `The file does not say what its encoding is, and was read as ${encoding}. If a name looks wrong, ` +
    `give encoding (--encoding on the command line), ${EXAMPLES}.`,
});

function decodeBytes(bytes: Buffer, opening: string, named?: string): Decoded {
  const marked = BYTE_ORDER_MARKS.find(([mark]) => opening.startsWith(mark));
  if (marked) return { text: decode(bytes, marked[1]) };
  // Other encodings are next to never sound UTF-8, so one name can serve a folder that holds both.
  if (isUtf8(bytes) && !bytes.includes(0)) return { text: bytes.toString() };
  if (named) return { text: decodeAs(bytes, named) };
  // Without a mark, UTF-16 shows in the zero byte beside every digit and separator.
  if (/(?:[ -~\t]\0){4}/.test(opening)) return { text: decode(bytes, 'utf-16'), assumed: 'UTF-16' };

  const unmarked = bytes.subarray(opening.startsWith(UTF8_MARK) ? UTF8_MARK.length : 0);
  const mostlyUtf8 = withStrayBytes(unmarked);
  return mostlyUtf8 === undefined
    ? { text: decode(unmarked, 'windows-1252'), assumed: 'Windows-1252' }
    : { text: mostlyUtf8, assumed: 'UTF-8, with stray bytes of Windows-1252' };
}

function decodeAs(bytes: Buffer, encoding: string): string {
  const text = decode(bytes, encoding);
  const undecoded = text.indexOf('\ufffd');
  if (undecoded < 0) return text;
  let line = 1;
  for (const lineEnds = /\r\n?|\n/g; lineEnds.test(text) && lineEnds.lastIndex <= undecoded;) line++;
  throw Refusal.invalidFile([faultAt({ line }, `this is not ${encoding} text. Give another encoding.`)]);
}

/** The text, if the bytes hold no fewer characters of sound UTF-8 than bytes that are not. */
function withStrayBytes(bytes: Buffer): string | undefined {
  const strays: number[] = [];
  let sound = 0;
  for (const { 0: found, index } of bytes.toString('latin1').matchAll(BEYOND_ASCII)) {
    if (found.length > 1) sound++;
    else if (strays.push(index) > MOST_STRAY_BYTES) return undefined;
  }
  if (sound < strays.length) return undefined;
  return [-1, ...strays]
    .map((stray, index) => {
      const character = stray < 0 ? '' : decode(bytes.subarray(stray, stray + 1), 'windows-1252');
      return character + bytes.toString('utf8', stray + 1, strays[index]);
    })
    .join('');
}
