import { createHash } from 'node:crypto';
import type { Closing } from './backup-format';

export type Write = (text: string) => Promise<void>;

/** Writes a backup's lines, and last their checksum. */
export class BackupWriter {
  private readonly digest = createHash('sha256');

  constructor(private readonly write: Write) {}

  lines(lines: readonly string[]): Promise<void> {
    const text = lines.map((line) => `${line}\n`).join('');
    this.digest.update(text);
    return this.write(text);
  }

  close(): Promise<void> {
    return this.write(`${JSON.stringify({ sha256: this.digest.digest('hex') } satisfies Closing)}\n`);
  }
}
