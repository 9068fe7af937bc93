import { crc32 } from 'node:zlib';
import { MEGABYTE, Refusal } from '@scorebook/refusal';
import { unreadable, zippedFormatOf } from './foreign-formats';

const MOST_PARTS = 2_000;
const NEEDED_PART = /^xl\/(?!drawings|charts|theme|pivot|calcChain|externalLinks).*\.xml(\.rels)?$/;

export function unpacksTooLarge(maxBytes: number): Refusal {
  return Refusal.tooLarge(
    `This workbook unpacks to more than the limit of ${maxBytes / MEGABYTE} MB. Save the sheet with the scores as CSV.`,
  );
}

/** The workbook's XML parts by name. Bytes are counted as they come, since a zip may lie about its sizes. */
export async function unpackWorkbook(bytes: Buffer, maxBytes: number): Promise<Map<string, Buffer>> {
  const { fromBufferPromise } = await import('yauzl');
  const zip = await fromBufferPromise(bytes, { validateEntrySizes: false });
  if (zip.entryCount > MOST_PARTS) {
    throw Refusal.tooLarge(`A workbook may be made of at most ${MOST_PARTS} parts.`);
  }
  const names: string[] = [];
  const parts = new Map<string, Buffer>();
  let room = maxBytes;
  for await (const entry of zip.eachEntry()) {
    names.push(entry.fileName);
    if (!NEEDED_PART.test(entry.fileName)) continue;
    // Entries may overlap, so what they take up is paid for too.
    room -= entry.compressedSize;
    if (entry.uncompressedSize > room) throw unpacksTooLarge(maxBytes);
    const chunks: Buffer[] = [];
    for await (const chunk of (await zip.openReadStreamPromise(entry)) as AsyncIterable<Buffer>) {
      room -= chunk.length;
      if (room < 0) throw unpacksTooLarge(maxBytes);
      chunks.push(chunk);
    }
    const part = Buffer.concat(chunks);
    if (crc32(part) !== entry.crc32) throw new Error(`${entry.fileName} fails its checksum`);
    parts.set(entry.fileName, part);
  }
  if (!parts.has('xl/workbook.xml')) throw unreadable(zippedFormatOf(names));
  return parts;
}
