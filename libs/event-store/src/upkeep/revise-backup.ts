import type { Row } from '../projections/projection';
import type { Registry } from '../registry';
import { ERASED_LATER, FORMAT_VERSION, type LaterEvent, headingOf, sectionsIn } from './backup-format';
import { readBackup } from './backup-reader';
import { BackupWriter, type Write } from './backup-writer';

/** What some erasures take out of a backup that was made before them. */
export interface Revision {
  /** The hash of the last of them. */
  hash: string;
  /** For each section that changes: what becomes of a row, or nothing if it goes. */
  rows: Partial<Record<string, (row: Row) => Row | undefined>>;
  /** The events to list for a restore to record, after those that the backup lists already. */
  eventsAfter(listed: readonly LaterEvent[]): LaterEvent[];
}

/** Writes a daily backup again. Its events and its checkpoint stay as they are. */
export async function reviseBackup(
  bytes: AsyncIterable<Buffer>,
  registry: Registry,
  revision: Revision,
  write: Write,
): Promise<void> {
  const writer = new BackupWriter(write);
  const listed: LaterEvent[] = [];
  let current: string | undefined;
  await readBackup(bytes, sectionsIn(registry), async (section, lines, opening) => {
    if (current === undefined) {
      const daily = opening.daily && { ...opening.daily, revisedFor: revision.hash };
      await writer.lines([JSON.stringify({ ...opening, formatVersion: FORMAT_VERSION, daily })]);
    }
    if (section === ERASED_LATER) {
      for (const line of lines) listed.push(JSON.parse(line) as LaterEvent);
      return;
    }
    if (section !== current) await writer.lines([headingOf((current = section))]);
    const revise = revision.rows[section];
    await writer.lines(
      revise ? lines.flatMap((line) => revise(JSON.parse(line) as Row) ?? []).map(asLine) : lines,
    );
  });
  await writer.lines([headingOf(ERASED_LATER), ...[...listed, ...revision.eventsAfter(listed)].map(asLine)]);
  await writer.close();
}

const asLine = (row: unknown) => JSON.stringify(row);
