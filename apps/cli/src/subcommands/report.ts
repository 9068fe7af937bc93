import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import type { StreamableFile } from '@nestjs/common';
import { fromText, parseInput } from '@scorebook/fields';
import {
  GetAwards,
  GetBowlingReport,
  GetSnookerReport,
  type ReportQuery,
  type Reports,
  sheetsOf,
} from '@scorebook/reports';
import { Settings } from '@scorebook/settings';
import { writeCsv } from '@scorebook/tables';
import { Argument, type Command as Declaration } from 'commander';
import { Command } from 'nest-commander';
import { type Format, asJson, formatOption } from '../output/formats';
import { print, tell } from '../output/print';
import { replaceFile } from '@scorebook/files';
import { terminalTable } from '../output/terminal-table';
import { withRecordBook } from '../record-book';
import { Subcommand, examples } from './subcommand';

const QUERIES = { bowling: GetBowlingReport, snooker: GetSnookerReport, awards: GetAwards };
const BY_EXTENSION: Record<string, Format | undefined> = { '.csv': 'csv', '.json': 'json' };
/** A plain table under such a name would only look like a damaged file. */
const UNWRITTEN = ['.xls', '.ods', '.pdf', '.doc', '.docx'];

interface Flags {
  format: Format;
  out?: string;
}

@Command({ name: 'report', description: 'report on a year or a season' })
export class ReportCommand extends Subcommand<Flags> {
  protected describe(command: Declaration): void {
    command
      .addArgument(new Argument('<report>', 'which one').choices(Object.keys(QUERIES)))
      .option('--year <year>', 'a calendar year; this one by default')
      .option('--from <date>', "instead of a year: a season's first day")
      .option('--to <date>', "the season's last day")
      .option('--min-games <count>', 'games that qualify for an award')
      .option('--min-frames <count>', 'frames that qualify for an award')
      .option('--out <file>', 'write it here; .xlsx gives a workbook of every report')
      .addOption(formatOption())
      .addHelpText(
        'after',
        examples(
          'report bowling --year 2024',
          'report awards --from 2024-08-01 --to 2025-07-31 --out awards.xlsx',
        ),
      );
  }

  protected perform({ format, out, ...period }: Flags, [report]: string[]): Promise<void> {
    const name = report as keyof Reports;
    const extension = path.extname(out ?? '').toLowerCase();
    if (UNWRITTEN.includes(extension))
      this.wrongUsage(`${extension} files cannot be written; use .xlsx or .csv`);
    // Wrong usage should not have to wait for a database.
    parseInput<ReportQuery>(QUERIES[name], fromText(QUERIES[name], period)).period(
      new Settings().calendar.today(),
    );
    const implied =
      this.command.getOptionValueSource('format') === 'default' ? BY_EXTENSION[extension] : undefined;
    return withRecordBook(async (book) => {
      const content =
        extension === '.xlsx'
          ? await buffer(
              (await book.ask<StreamableFile>(QUERIES[name], { ...period, format: 'xlsx' })).getStream(),
            )
          : textOf(name, await book.ask(QUERIES[name], period), implied ?? format);
      if (out === undefined) return print(content.toString());
      await replaceFile(out, (write) => write(content));
      tell(`Wrote ${out}.`);
    });
  }
}

function textOf(name: keyof Reports, report: Reports[keyof Reports], format: Format): string {
  if (format === 'json') return asJson(report);
  const [main, ...more] = sheetsOf(name, report);
  if (format === 'csv') return writeCsv(main);
  const heading = `${main.title}, ${report.from} to ${report.to}`;
  return [
    `${heading}\n\n${main.rows.length > 0 ? terminalTable(main) : 'There is nothing to show for this period.\n'}`,
    ...more.filter(({ rows }) => rows.length > 0).map((sheet) => `${sheet.title}\n\n${terminalTable(sheet)}`),
  ].join('\n');
}
