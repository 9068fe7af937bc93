import fs from 'node:fs';
import { Upkeep } from '@scorebook/event-store';
import { SetupError } from '@scorebook/settings';
import type { Command } from 'commander';
import { type Format, formatOption } from '../output/formats';
import { withProgressBar } from '../output/progress-bar';
import { reasonOf, replaceFile } from '@scorebook/files';
import { type RecordBook, withRecordBook } from '../record-book';
import { examples } from '../usage';
import { printCheckpoint } from './verify';

/** A backup holds every name. */
const OWNER_ONLY = 0o600;
const READ_BYTES = 1024 * 1024;

interface Flags {
  force?: boolean;
  format: Format;
}

export function addTo(program: Command): void {
  program
    .command('backup')
    .description('write all primary data to a file, while play goes on')
    .argument('<file>', 'replaced only once the new backup is whole')
    .option('--force', 'replace even a backup of another log, or a longer one')
    .addOption(formatOption())
    .addHelpText('after', examples('backup club.backup'))
    .action(backUpTo);
  program
    .command('restore')
    .description('fill an empty database from a backup')
    .argument('<file>', 'made by scorebook backup')
    .addOption(formatOption())
    .addHelpText('after', examples('restore club.backup'))
    .action(restoreFrom);
}

async function backUpTo(file: string, { force, format }: Flags): Promise<void> {
  const backUp = async ({ get }: RecordBook) => {
    const loss = !force && (await get(Upkeep).lossInReplacing(file));
    if (loss)
      throw new SetupError(
        `${file} ${loss}. Check that this is the right record book, then choose another file or add --force.`,
      );
    return withProgressBar(({ show }) =>
      replaceFile(file, (write) => get(Upkeep).backUp(show, write), OWNER_ONLY),
    );
  };
  const head = await withRecordBook(backUp, { mustExist: true });
  await printCheckpoint(format, head, 'Backed up');
}

async function restoreFrom(file: string, { format }: Flags): Promise<void> {
  const head = await withRecordBook(({ get }) =>
    withProgressBar(({ show }) => get(Upkeep).restore(show, bytesOf(file))),
  );
  await printCheckpoint(format, head, 'Restored and verified');
}

async function* bytesOf(file: string): AsyncGenerator<Buffer> {
  try {
    yield* fs.createReadStream(file, { highWaterMark: READ_BYTES });
  } catch (error) {
    throw new SetupError(`Cannot read ${file}: ${reasonOf(error)}.`);
  }
}
