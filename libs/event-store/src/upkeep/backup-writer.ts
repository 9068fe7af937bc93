import { createHash } from 'node:crypto';
import type { Closing } from './backup-format';

export type Write = (bytes: Buffer) => Promise<void>;

/** Writes a backup's lines, and last their checksum. */
export class BackupWriter {
  private readonly digest = createHash('sha256');

  constructor(private readonly write: Write) {}

  lines(lines: readonly string[]): Promise<void> {
    const bytes = Buffer.from([...lines, ''].join('\n'));
    this.digest.update(bytes);
    return this.write(bytes);
  }

  close(): Promise<void> {
    return this.write(
      Buffer.from(`${JSON.stringify({ sha256: this.digest.digest('hex') } satisfies Closing)}\n`),
    );
  }
}
