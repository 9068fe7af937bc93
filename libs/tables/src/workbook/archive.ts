import { setImmediate as nextTurn } from 'node:timers/promises';
import { crc32 } from 'node:zlib';
import { MEGABYTE, Refusal } from '@scorebook/refusal';
import type { Entry, ZipFile } from 'yauzl';

const MOST_PARTS = 2_000;
/** Far beyond any real workbook's XML. They bound what the parser holds at once. */
const DEEPEST_NESTING = 100;
const MOST_BYTES_BETWEEN_TAGS = MEGABYTE;

export type Attributes = Record<string, string | undefined>;

/** Elements are named without their namespace's prefix. */
export interface XmlReader {
  open?: (element: string, attributes: Attributes, parent?: string) => void;
  text?: (text: string, element?: string, parent?: string) => void;
  close?: (element: string) => void;
}

export const isZip = (bytes: Buffer): boolean =>
  bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] === 3 || bytes[2] === 5);

export function holdsTooMuch(limit: string): Refusal {
  return Refusal.tooLarge(
    `This workbook holds too much: the limit is ${limit}. Save the sheet with the scores as CSV.`,
  );
}

/** A zip of XML parts. Each is parsed as it is unpacked, so none is ever in memory whole. */
export class Archive {
  private unpacked = 0;

  private constructor(
    private readonly zip: ZipFile,
    private readonly entries: Map<string, Entry>,
    private readonly maxBytes: number,
  ) {}

  static async open(bytes: Buffer, maxBytes: number): Promise<Archive> {
    // Loaded here, since most files are text and this takes longer to load than hundreds of them to read.
    const { fromBufferPromise } = await import('yauzl');
    const zip = await fromBufferPromise(bytes, { validateEntrySizes: false });
    if (zip.entryCount > MOST_PARTS) throw holdsTooMuch(`${MOST_PARTS.toLocaleString('en')} parts`);
    const entries = new Map<string, Entry>();
    for await (const entry of zip.eachEntry()) entries.set(entry.fileName, entry);
    return new Archive(zip, entries, maxBytes);
  }

  get partNames(): string[] {
    return [...this.entries.keys()];
  }

  async read(name: string, reader: XmlReader): Promise<void> {
    const entry = this.entries.get(name);
    if (!entry) throw new Error(`${name} is missing`);
    // Entries may overlap, so what they take up is paid for too.
    this.pay(entry.compressedSize, entry.uncompressedSize);

    const { SaxesParser } = await import('saxes');
    const parser = new SaxesParser({ position: false, xmlns: false });
    const path: string[] = [];
    let sinceTag = 0;
    parser.on('opentag', ({ name: prefixed, attributes }) => {
      const element = prefixed.slice(prefixed.indexOf(':') + 1);
      reader.open?.(element, attributes, path.at(-1));
      if (path.push(element) > DEEPEST_NESTING) throw new Error(`${name} is nested too deeply`);
      sinceTag = 0;
    });
    parser.on('closetag', () => {
      const element = path.pop();
      if (element) reader.close?.(element);
    });
    for (const event of ['text', 'cdata'] as const)
      parser.on(event, (text) => reader.text?.(text, path.at(-1), path.at(-2)));

    const decoder = new TextDecoder();
    let checksum = 0;
    for await (const chunk of (await this.zip.openReadStreamPromise(entry)) as AsyncIterable<Buffer>) {
      // Counted as they come, since a zip may lie about its sizes.
      this.pay(chunk.length);
      sinceTag += chunk.length;
      if (sinceTag > MOST_BYTES_BETWEEN_TAGS) throw holdsTooMuch('1 MB in one cell');
      checksum = crc32(chunk, checksum);
      parser.write(decoder.decode(chunk, { stream: true }));
      await nextTurn();
    }
    parser.close();
    if (checksum !== entry.crc32) throw new Error(`${name} fails its checksum`);
  }

  private pay(bytes: number, stillToCome = 0): void {
    this.unpacked += bytes;
    if (this.unpacked + stillToCome <= this.maxBytes) return;
    throw Refusal.tooLarge(
      `This workbook unpacks to more than the limit of ${this.maxBytes / MEGABYTE} MB. Save the sheet with the scores as CSV.`,
    );
  }
}
