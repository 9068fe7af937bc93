import fs from 'node:fs';
import path from 'node:path';
import { LIMITS, MEGABYTE, Refusal } from '@scorebook/refusal';
import { reasonOf } from '@scorebook/files';

/** What systems and office programs leave in a folder unasked, and scripts that are kept beside the results. */
const LITTER = /^(\.|~\$|__MACOSX$|thumbs\.db$|desktop\.ini$)|\.([cm]?js|sh|ps1|bat)$/i;

const inOrder = new Intl.Collator('en', { numeric: true }).compare;

/** A folder stands for the files in it, at any depth. What cannot be listed stays, and is reported when it is read. */
export function filesAt(paths: string[]): string[] {
  const visited = new Set<string>();
  const walk = (place: string, isGiven: boolean): string[] => {
    try {
      const status = fs.statSync(place);
      if (!status.isDirectory()) return isGiven || status.isFile() ? [place] : [];
      const real = fs.realpathSync(place);
      if (visited.has(real)) return [];
      visited.add(real);
      const names = fs.readdirSync(place).filter((name) => !LITTER.test(name));
      return names.sort(inOrder).flatMap((name) => walk(path.join(place, name), false));
    } catch {
      return [place];
    }
  };
  const files = paths.flatMap((place) => walk(place, true));
  if (files.length === 0) throw Refusal.notFound(`There are no files in ${paths.join(', ')}.`);
  return files;
}

const buffer = Buffer.allocUnsafeSlow(LIMITS.resultSheetBytes + 1);

/** Never reads past the largest size allowed, whatever the file or pipe holds. */
export function contentOf(file: string): Buffer {
  let length = 0;
  try {
    const descriptor = fs.openSync(file, 'r');
    try {
      for (let read = 1; read > 0; length += read)
        read = fs.readSync(descriptor, buffer, length, buffer.length - length, null);
    } finally {
      fs.closeSync(descriptor);
    }
  } catch (error) {
    throw Refusal.invalidFile(`It cannot be read: ${reasonOf(error)}.`);
  }
  if (length <= LIMITS.resultSheetBytes) return Buffer.from(buffer.subarray(0, length));
  throw Refusal.tooLarge(
    `A sheet may be at most ${LIMITS.resultSheetBytes / MEGABYTE} MB, and a game file ${LIMITS.gameFileBytes / MEGABYTE} MB.`,
  );
}
