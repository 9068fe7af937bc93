import fs from 'node:fs';
import { text } from 'node:stream/consumers';
import type { LaterEvent, Opening } from './backup-format';

export type { LaterEvent, Opening };

const LONGEST_OPENING_BYTES = 4_096;
const CLOSING = /\n\{"sha256":"[0-9a-f]{64}"\}\n$/;
const CLOSING_BYTES = 80;

/** What a file's first line says, if it is a backup's. */
export async function openingOf(file: string): Promise<Opening | undefined> {
  const [line = ''] = (await text(fs.createReadStream(file, { end: LONGEST_OPENING_BYTES }))).split('\n');
  try {
    const opening = JSON.parse(line) as Opening;
    return Number.isSafeInteger(opening.checkpoint.position) ? opening : undefined;
  } catch {
    return undefined;
  }
}

/** Whether a backup of this size has its last line. Only a restore checks all that lies between. */
export async function hasClosing(file: string, bytes: number): Promise<boolean> {
  return CLOSING.test(await text(fs.createReadStream(file, { start: Math.max(0, bytes - CLOSING_BYTES) })));
}
