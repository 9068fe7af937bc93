import { SHAPES, getCompetition } from '@scorebook/competitions';
import { EventLog } from '@scorebook/event-store';
import { OVERRULINGS } from '@scorebook/imports';
import { DOUBT_CODES } from '@scorebook/refusal';
import { isDate } from '@scorebook/settings';
import { type Command, Option } from 'commander';
import { filesAt } from '../import/files';
import { importFiles } from '../import/import-files';
import { FILE_KINDS, type ImportFlags } from '../import/kinds';
import { printerFor } from '../import/printers';
import { Tally } from '../import/tally';
import { type Format, formatOption } from '../output/formats';
import { print, tell } from '../output/print';
import { withProgressBar } from '../output/progress-bar';
import { withRecordBook } from '../record-book';
import { FAILED, examples, expecting, wrongUsage } from '../usage';

type Flags = ImportFlags & { format: Format };

const date = expecting('a day, as YYYY-MM-DD', (text) => (isDate(text) ? text : undefined));
const number = expecting('a whole number', (text) => (/^\d{1,6}$/.test(text) ? Number(text) : undefined));

const ACCEPTABLE: readonly string[] = [...DOUBT_CODES, ...OVERRULINGS];
const codes = expecting(`one of ${ACCEPTABLE.join(', ')}`, (text) => {
  const given = text.split(',').map((code) => code.trim());
  return given.every((code) => ACCEPTABLE.includes(code)) ? given : undefined;
});

const role = expecting('HEADING=ROLE, like "For=score1"', (text) => {
  const [, heading, name] = /^(.*\S)\s*=\s*(\w+)$/s.exec(text) ?? [];
  return heading && name ? { [heading]: name } : undefined;
});

const cell = expecting('HEADING=CELL, like "Division=1"', (text) => {
  const [, heading, wanted = ''] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  return heading ? { [heading.trim()]: wanted } : undefined;
});

export function addTo(program: Command): void {
  program
    .command('import')
    .description("import bowling's game files and score sheets, snooker's result sheets, and league sheets")
    .argument('<path...>', 'files, or folders of them')
    .addOption(
      new Option('--kind <kind>', 'what the files are, instead of what they look like').choices(FILE_KINDS),
    )
    .addOption(
      new Option(
        '--competition <name>',
        'fill this league or knockout from rosters, fixtures or cards',
      ).conflicts('kind'),
    )
    .addOption(
      new Option('--shape <shape>', "what a league sheet's rows are, instead of what they look like").choices(
        SHAPES,
      ),
    )
    .option(
      '--where <heading=cell>',
      "read only a league sheet's rows with this cell; repeat it for more",
      (text, before?: object) => ({ ...before, ...cell(text) }),
    )
    .option('--date <date>', "a game's day, instead of the one in its file's name", date)
    .option('--number <number>', "a game's number, instead of the one in its file's name", number)
    .option('--lane <lane>', "the games' lane, instead of the one in a file's name")
    .addOption(
      new Option('--unfinished <how>', 'take rolls that stop early as a player who left').choices([
        'withdraw',
      ]),
    )
    .option('--player <name>', 'whose scores they are, in a score sheet without names')
    .option(
      '--column <heading=role>',
      "a column's role, by its heading or letter; repeat it for more",
      (text, before?: object) => ({ ...before, ...role(text) }),
    )
    .addOption(
      new Option('--scores <meaning>', "what a row's only pair of numbers is, like 3-1").choices([
        'frames',
        'points',
      ]),
    )
    .addOption(
      new Option('--date-order <order>', "for a sheet's dates, like 03/04/2024").choices(['dmy', 'mdy']),
    )
    .option('--encoding <name>', 'for text that is not UTF-8, like windows-1250')
    .option('--known-players', 'refuse a name that is not registered')
    .option(
      '--accept <code>',
      'go ahead despite doubts of this kind; repeat it for more',
      (text, before?: string[]) => [...(before ?? []), ...codes(text)],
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
        'import results.csv --competition Premier --where Division=1',
        'import results.csv --column Won=score1 --column Lost=score2',
        'import Game_2_2024_11_15 --replace --reason "Frame 4 was mistyped"',
      ),
    )
    .action(importPaths);
}

async function importPaths(paths: string[], flags: Flags, command: Command): Promise<void> {
  if (flags.replace && !flags.reason?.trim())
    wrongUsage(command, '--replace needs a --reason, which is kept in the log');
  if ((flags.shape ?? flags.where) && !flags.competition)
    wrongUsage(command, '--shape and --where need --competition');
  const files = filesAt(paths);
  if (files.length > 1 && flags.number !== undefined)
    wrongUsage(command, '--number is for one file at a time');
  const printer = printerFor(flags.format, files.length, flags.dryRun);
  const tally = new Tally();

  await withRecordBook((book) =>
    withProgressBar(async (bar) => {
      const competition =
        flags.competition && (await getCompetition(book.get(EventLog).records(), flags.competition)).id;
      bar.show('Importing', 0, files.length);
      for await (const outcomes of importFiles(book, files, { ...flags, competition })) {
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
