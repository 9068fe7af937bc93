import { isDate } from '@scorebook/settings';
import { type Command as Declaration, Option } from 'commander';
import { Command } from 'nest-commander';
import { FAILED } from '../failure';
import { filesAt } from '../import/files';
import { type ImportFlags, importFiles } from '../import/import-files';
import { printerFor } from '../import/printers';
import { Tally } from '../import/tally';
import { type Format, formatOption } from '../output/formats';
import { print, tell } from '../output/print';
import { withProgressBar } from '../output/progress-bar';
import { withRecordBook } from '../record-book';
import { Subcommand, examples, expecting } from './subcommand';

type Flags = ImportFlags & { format: Format };

const date = expecting('a day, as YYYY-MM-DD', (text) => (isDate(text) ? text : undefined));
const number = expecting('a whole number', (text) => (/^\d{1,6}$/.test(text) ? Number(text) : undefined));

@Command({ name: 'import', description: "import bowling's game files and snooker's result sheets" })
export class ImportCommand extends Subcommand<Flags> {
  protected describe(command: Declaration): void {
    command
      .argument('<path...>', 'files, or folders of them')
      .option('--date <date>', "a game's day, instead of the one in its file's name", date)
      .option('--number <number>', "a game's number, instead of the one in its file's name", number)
      .addOption(
        new Option('--date-order <order>', "for a sheet's dates, like 03/04/2024").choices(['dmy', 'mdy']),
      )
      .option('--replace', 'correct recorded results that differ')
      .option('--reason <text>', 'why they are replaced')
      .option('--dry-run', 'show what would happen, and write nothing')
      .addOption(formatOption())
      .addHelpText(
        'after',
        examples(
          'import Game_2_2024_11_15',
          'import lane-files/ winter-league.xlsx --dry-run',
          'import Game_2_2024_11_15 --replace --reason "Frame 4 was mistyped"',
        ),
      );
  }

  protected async perform(flags: Flags, paths: string[]): Promise<void> {
    if (flags.replace && !flags.reason?.trim())
      this.wrongUsage('--replace needs a --reason, which is kept in the log');
    const files = filesAt(paths);
    if (files.length > 1 && flags.number !== undefined) this.wrongUsage('--number is for one file at a time');
    const printer = printerFor(flags.format, files.length);
    const tally = new Tally();

    await withRecordBook((book) =>
      withProgressBar(async (bar) => {
        bar.show('Importing', 0, files.length);
        for await (const outcomes of importFiles(book, files, flags)) {
          tally.add(outcomes);
          if (process.stdout.isTTY) bar.clear();
          await printer.add(outcomes);
          bar.show('Importing', tally.files, files.length);
        }
      }),
    );
    await printer.end();
    const summary = tally.summary(flags.dryRun ?? false);
    if (flags.format === 'table') await print(`\n${summary}\n`);
    else tell(summary);
    if (tally.refused > 0) process.exitCode = FAILED;
  }
}
