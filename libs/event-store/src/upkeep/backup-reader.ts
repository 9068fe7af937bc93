import { createHash } from 'node:crypto';
import { Refusal } from '@scorebook/refusal';
import type { Section } from '../feature';
import { type Closing, ERASED_LATER, FORMAT_VERSION, type Opening, headingOf } from './backup-format';

const NEWLINE = 0x0a;
const LONGEST_LINE_BYTES = 64 * 1024 * 1024;

export const damaged = (how: string): Refusal =>
  Refusal.impossible('invalid-backup', `The backup is damaged: ${how}. Nothing was changed.`);

/** Hands over a backup's rows as it reads them. Only once it returns is the backup known to be whole. */
export async function readBackup(
  bytes: AsyncIterable<Buffer>,
  sections: readonly Section[],
  take: (section: string, rows: string[], opening: Opening) => Promise<void>,
): Promise<Opening> {
  const digest = createHash('sha256');
  const known = [...sections.map(({ section }) => section), ERASED_LATER];
  let opening: Opening | undefined;
  let section: string | undefined;
  let closing: string | undefined;

  for await (const lines of linesIn(bytes)) {
    let rows: string[] = [];
    const flush = async () => {
      if (opening && section && rows.length > 0) await take(section, rows, opening);
      rows = [];
    };
    for (const line of lines) {
      if (closing) throw damaged('something follows its last line');
      if (line.startsWith('{"sha256":')) closing = line;
      else digest.update(line).update('\n');
      if (!opening) opening = openingIn(line);
      else if (line.startsWith('{"section":')) {
        await flush();
        section = known.find((each) => headingOf(each) === line);
        if (!section) throw damaged('it has a section that this Scorebook does not know');
      } else if (!closing) rows.push(line);
    }
    await flush();
  }
  if (!opening) throw notABackup();
  if (!closing) throw damaged('it has been cut off');
  if (closing !== JSON.stringify({ sha256: digest.digest('hex') } satisfies Closing))
    throw damaged('its content does not match its checksum');
  return opening;
}

function openingIn(line: string): Opening {
  let opening: Partial<Opening> | null;
  try {
    opening = JSON.parse(line) as typeof opening;
  } catch {
    throw notABackup();
  }
  if (opening?.scorebook !== 'backup' || !opening.checkpoint) throw notABackup();
  if ([1, 2, FORMAT_VERSION].includes(opening.formatVersion ?? 0)) return opening as Opening;
  const detail = `This backup has format version ${String(opening.formatVersion)}, and this Scorebook reads versions up to ${FORMAT_VERSION}. Upgrade Scorebook.`;
  throw Refusal.impossible('invalid-backup', detail);
}

const notABackup = () =>
  Refusal.impossible('invalid-backup', 'This is not a Scorebook backup, or its first line is damaged.');

async function* linesIn(bytes: AsyncIterable<Buffer>): AsyncGenerator<string[]> {
  let rest: Buffer = Buffer.alloc(0);
  for await (const chunk of bytes) {
    const joined = Buffer.concat([rest, chunk]);
    const end = joined.lastIndexOf(NEWLINE);
    rest = joined.subarray(end + 1);
    if (rest.length > LONGEST_LINE_BYTES) throw notABackup();
    if (end >= 0) yield joined.toString('utf8', 0, end).split('\n');
  }
  if (rest.length > 0) throw damaged('it has been cut off');
}
