import { EventLog, Upkeep } from '@scorebook/event-store';
import { Refusal } from '@scorebook/refusal';
import type { Command } from 'commander';
import { playTwoYears } from '../demo/two-years';
import { type Format, formatOption, printOutcome } from '../output/formats';
import { counted } from '../output/print';
import { withProgressBar } from '../output/progress-bar';
import { withRecordBook } from '../record-book';
import { examples } from '../usage';

export function addTo(program: Command): void {
  program
    .command('demo')
    .description('fill an empty database with two years of a made-up club')
    .addOption(formatOption())
    .addHelpText('after', examples('demo'))
    .action(fillWithDemo);
}

function fillWithDemo({ format }: { format: Format }): Promise<void> {
  return withRecordBook(async (book) => {
    if (await book.get(Upkeep).holdsAnything()) {
      throw Refusal.alreadyExists(
        'This database already holds records or keys, and the demo needs an empty one. To try it, set SCOREBOOK_DATA_DIR to a new folder or DATABASE_URL to a new database.',
      );
    }
    const { calendar, port, publicUrl = `http://localhost:${port}` } = book.settings;
    const { captain, key } = await withProgressBar(({ show }) => playTwoYears(book, calendar.today(), show));
    const link = `${publicUrl}/me#key=${key}`;
    const { position: events } = await book.get(EventLog).head();
    const next = "Try scorebook serve, or scorebook standings 'Handicap Pairs'.";
    await printOutcome(
      format,
      { events, captain, link },
      `Recorded two made-up years in ${counted(events, 'event')}. ${next}\nA card waits for ${captain}, a captain in the Pub League. Once it is served, this is their link:\n${link}`,
    );
  });
}
