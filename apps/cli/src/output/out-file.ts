import path from 'node:path';
import { replaceFile } from '@scorebook/files';
import type { Command } from 'commander';
import { wrongUsage } from '../usage';
import type { Format } from './formats';
import { print, tell } from './print';

const BY_EXTENSION: Record<string, Format | undefined> = { '.csv': 'csv', '.json': 'json' };
/** A plain table under such a name would only look like a damaged file. */
const UNWRITTEN = ['.xls', '.ods', '.pdf', '.doc', '.docx'];

/** What to write, given `--format` and `--out`. Without a `--format`, the file's extension tells. */
export function formatFor(command: Command, format: Format, out = ''): Format | 'xlsx' {
  const extension = path.extname(out).toLowerCase();
  if (UNWRITTEN.includes(extension))
    wrongUsage(command, `${extension} files cannot be written; use .xlsx or .csv`);
  if (extension === '.xlsx') return 'xlsx';
  return command.getOptionValueSource('format') === 'default' ? (BY_EXTENSION[extension] ?? format) : format;
}

export type Write = (content: string | Buffer) => Promise<void>;

/** Writes to the file, which appears only once it is whole, or else to standard output. */
export async function toOutput(
  out: string | undefined,
  fill: (write: Write) => Promise<void>,
): Promise<void> {
  if (out === undefined) return fill((content) => print(content.toString()));
  await replaceFile(out, fill);
  tell(`Wrote ${out}.`);
}

export const printOrWrite = (content: string | Buffer, out: string | undefined): Promise<void> =>
  toOutput(out, (write) => write(content));
