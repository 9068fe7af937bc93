import { buffer } from 'node:stream/consumers';
import type { StreamableFile } from '@nestjs/common';
import { fromText, parseInput } from '@scorebook/fields';
import {
  GetAwards,
  GetBowlingReport,
  GetSnookerReport,
  type ReportQuery,
  type Reports,
  prizeListOf,
  sheetsOf,
} from '@scorebook/reports';
import { Settings } from '@scorebook/settings';
import { writeCsv } from '@scorebook/tables';
import { Argument, type Command } from 'commander';
import { type Format, asJson, formatOption } from '../output/formats';
import { formatFor, printOrWrite } from '../output/out-file';
import { terminalTable } from '../output/terminal-table';
import { withRecordBook } from '../record-book';
import { examples } from '../usage';

const QUERIES = { bowling: GetBowlingReport, snooker: GetSnookerReport, awards: GetAwards };

interface Flags {
  format: Format;
  out?: string;
}

export function addTo(program: Command): void {
  program
    .command('report')
    .description('report on a year, a season or a competition')
    .addArgument(new Argument('<report>', 'which one').choices(Object.keys(QUERIES)))
    .option('--year <year>', 'a calendar year; this one by default')
    .option('--from <date>', 'instead of a year: a first day')
    .option('--to <date>', 'the last day')
    .option('--season <name>', 'instead of dates: a season')
    .option('--competition <name>', "instead of dates: one competition's play")
    .option('--group <name>', "only this group's members")
    .option('--min-games <count>', 'games that qualify for an award')
    .option('--min-frames <count>', 'frames that qualify for an award')
    .option('--out <file>', 'write it here; .xlsx gives a workbook of every report')
    .addOption(formatOption())
    .addHelpText(
      'after',
      examples('report bowling --year 2024', 'report awards --season 2024/25 --out awards.xlsx'),
    )
    .action(showReport);
}

function showReport(
  name: keyof Reports,
  { format: asked, out, ...period }: Flags,
  command: Command,
): Promise<void> {
  const format = formatFor(command, asked, out);
  // Wrong usage should not have to wait for a database.
  parseInput<ReportQuery>(QUERIES[name], fromText(QUERIES[name], period)).period(
    new Settings().calendar.today(),
  );
  return withRecordBook(async (book) => {
    const content =
      format === 'xlsx'
        ? await buffer(
            (await book.ask<StreamableFile>(QUERIES[name], { ...period, format: 'xlsx' })).getStream(),
          )
        : textOf(name, await book.ask(QUERIES[name], period), format);
    await printOrWrite(content, out);
  });
}

function textOf(name: keyof Reports, report: Reports[keyof Reports], format: Format): string {
  if (format === 'json') return asJson(report);
  const [first, ...more] = sheetsOf(name, report);
  if (format === 'csv') return writeCsv(first);
  const main = 'awards' in report ? prizeListOf(report) : first;
  const heading = `${main.title}, ${report.from} to ${report.to}`;
  return [
    `${heading}\n\n${main.rows.length > 0 ? terminalTable(main) : 'There is nothing to show for this period.\n'}`,
    ...more.filter(({ rows }) => rows.length > 0).map((sheet) => `${sheet.title}\n\n${terminalTable(sheet)}`),
  ].join('\n');
}
