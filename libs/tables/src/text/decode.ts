import { isUtf8 } from 'node:buffer';
import { Refusal, type Words, advising, faultAt, say } from '@scorebook/refusal';
import { decode, encodingExists } from 'iconv-lite';
import { excerpt } from '../excerpt';
import { foreignFormatOf, unreadable } from '../foreign-formats';

const BYTE_ORDER_MARKS = [
  [/^\xef\xbb\xbf/, 'UTF-8'],
  [/^(?:\xff\xfe(?!\0\0)|\xfe\xff)/, 'UTF-16'],
] as const;
/** An accented letter or a sign in UTF-8, which Windows-1252 would turn into two or three. */
const SOME_UTF8 = /[\xc2-\xc5][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}/;
/** What old DOS programs end a file with. */
const END_OF_FILE = '\x1a';
const EXAMPLES = 'such as windows-1250, windows-1252 or macintosh';
export const HOW_TO_GIVE_ENCODING = advising(
  'encoding',
  `give encoding (--encoding on the command line), ${EXAMPLES}`,
  'choose the encoding',
);

export function checkEncoding(name: string): void {
  if (encodingExists(name) && !/^(hex|base64)$/i.test(name)) return;
  const message = `${excerpt(name)} is not an encoding that is known. Give a name ${EXAMPLES}.`;
  throw Refusal.malformed({ field: 'encoding', message });
}

/** The one place where a file's bytes become text. Where nothing says what they are, Windows-1252 is assumed. */
export function textOf(content: Buffer | string, named?: string): { text: string; isAssumed: boolean } {
  const opening = typeof content === 'string' ? content.slice(0, 256) : content.toString('latin1', 0, 256);
  const foreign = foreignFormatOf(opening);
  if (foreign) throw unreadable(foreign);
  if (typeof content === 'string') return { text: checked(content), isAssumed: false };

  // Other encodings are next to never sound UTF-8, so one name can serve a folder that holds both.
  if (isUtf8(content) && !content.includes(0)) return { text: checked(content.toString()), isAssumed: false };
  const encoding = BYTE_ORDER_MARKS.find(([mark]) => mark.test(opening))?.[1] ?? named;
  const text = checked(decode(content, encoding ?? 'windows-1252'));
  if (encoding)
    refuseUndecoded(text, `this is not ${encoding} text. Type it again, or give another encoding.`);
  else if (SOME_UTF8.test(content.toString('latin1'))) refuseUndecoded(content.toString(), PARTLY_UTF8);
  return { text, isAssumed: !encoding };
}

const PARTLY_UTF8 = say`this line is not UTF-8, though other text in the file seems to be. Type its accented letters again and save the file as UTF-8. If none of it is UTF-8, ${HOW_TO_GIVE_ENCODING}.`;

function checked(text: string): string {
  if (!text.includes('\0')) return text.endsWith(END_OF_FILE) ? text.slice(0, -1) : text;
  throw Refusal.invalidFile(
    say`This is a binary file, or text in UTF-32 or in UTF-16 without a byte order mark. Save the scores as UTF-8 text, or ${advising('encoding', 'give encoding (--encoding on the command line), such as utf-16le or utf-32', 'choose the encoding')}.`,
  );
}

function refuseUndecoded(text: string, cause: Words): void {
  const undecoded = text.indexOf('\ufffd');
  if (undecoded < 0) return;
  let line = 1;
  for (const lineEnds = /\r\n?|\n/g; lineEnds.test(text) && lineEnds.lastIndex <= undecoded;) line++;
  throw Refusal.invalidFile([faultAt({ line }, cause)]);
}
