import { type Checkpoint, Upkeep } from '@scorebook/event-store';
import type { Command } from 'commander';
import { type Format, formatOption, printOutcome } from '../output/formats';
import { counted } from '../output/print';
import { withProgressBar } from '../output/progress-bar';
import { withRecordBook } from '../record-book';
import { examples, positionAndHash } from '../usage';

interface Flags {
  checkpoint?: Checkpoint;
  format: Format;
}

export function printCheckpoint(format: Format, { position, hash }: Checkpoint, done: string): Promise<void> {
  const sentence = `${done} ${counted(position, 'event')}. Checkpoint: ${position}:${hash}`;
  return printOutcome(format, { position, hash }, sentence);
}

export function addTo(program: Command): void {
  program
    .command('verify')
    .description('check the chain, the names, and every table against a replay')
    .option(
      '--checkpoint <position:hash>',
      'one that was kept elsewhere, which the log must still hold',
      positionAndHash,
    )
    .addOption(formatOption())
    .addHelpText('after', examples('verify', 'verify --checkpoint "$(cat last-season.checkpoint)"'))
    .action(verify);
  program
    .command('rebuild')
    .description('refill every table from the log, while play goes on')
    .addOption(formatOption())
    .addHelpText('after', examples('rebuild'))
    .action(rebuild);
}

async function verify({ checkpoint, format }: Flags): Promise<void> {
  const head = await withRecordBook(
    ({ get }) => withProgressBar(({ show }) => get(Upkeep).verify(show, checkpoint)),
    { mustExist: true },
  );
  await printCheckpoint(format, head, 'Verified');
}

async function rebuild({ format }: Flags): Promise<void> {
  const { events, mendedRows } = await withRecordBook(({ get }) =>
    withProgressBar(({ show }) => get(Upkeep).rebuild(show)),
  );
  const sentence = `Replayed ${counted(events, 'event')} and mended ${counted(mendedRows, 'row')}.`;
  await printOutcome(format, { events, mendedRows }, sentence);
}
