import { MEGABYTE } from '@scorebook/refusal';
import type { FileKind } from './table';

/** A name and then two numbers. */
export const TALLY: FileKind = {
  name: 'tally',
  maxBytes: MEGABYTE,
  maxRecords: 10,
  records: 'rows',
  fit: (cells) => cells.slice(1, 3).filter((cell) => /^\d+$/.test(cell)).length / 2,
};

export const refusal = (status: number, words: string): unknown => ({
  status,
  message: expect.stringContaining(words) as string,
});
