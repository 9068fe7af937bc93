import { type Database, confineSqlReader } from '@scorebook/database';
import { readerUrl, runReadOnly } from '@scorebook/reports';
import { type Cell, type Sheet, csvLines, writeCsv } from '@scorebook/tables';
import type { Command as Declaration } from 'commander';
import { Command } from 'nest-commander';
import { type Format, JsonList, formatOption, printOutcome } from '../output/formats';
import { counted, print, tell } from '../output/print';
import { terminalTable } from '../output/terminal-table';
import { withRecordBook } from '../record-book';
import { Subcommand, examples } from './subcommand';

/** A table needs all its rows before it can be laid out, so a longer result is printed as several. */
const ROWS_IN_TABLE = 10_000;

interface Flags {
  url?: boolean;
  newPassword?: boolean;
  format: Format;
}

@Command({ name: 'sql', description: 'run a read-only query, or give a read-only connection string' })
export class SqlCommand extends Subcommand<Flags> {
  protected describe(command: Declaration): void {
    command
      .argument('[query]', 'one statement')
      .option('--url', 'print a connection string that can read the reporting schema')
      .option('--new-password', 'with --url: stop the earlier string from working')
      .addOption(formatOption())
      .addHelpText('after', examples('sql "SELECT * FROM reporting.bowling_yearly_averages"', 'sql --url'));
  }

  protected perform({ url = false, newPassword, format }: Flags, [query = '']: string[]): Promise<void> {
    if (url === (query.trim() !== '')) this.wrongUsage('give either a query or --url');
    if (newPassword && !url) this.wrongUsage('--new-password goes with --url');
    return withRecordBook(async ({ database, settings }) => {
      if (!url) return PRINTERS[format](database, query);
      const address = await readerUrl(database, { newPassword, address: settings.sqlAddress });
      const revocations = await confineSqlReader(database.pool);
      await printOutcome(format, { url: address }, address);
      if (!settings.databaseUrl)
        tell('The private database answers on this machine, while scorebook serve is running.');
      else if (!settings.sqlAddress)
        tell(
          'The host is the one in DATABASE_URL. If your tools reach it by another address, as under Docker Compose, see "SQL access" in docs/reporting.md.',
        );
      if (revocations.length > 0)
        tell(
          `This role could still fill the disk. To prevent that, have a superuser run this in the same database:\n\n${revocations.join('\n')}`,
        );
    });
  }
}

const PRINTERS: Record<Format, (database: Database, query: string) => Promise<void>> = {
  async json(database, query) {
    const list = new JsonList();
    await runReadOnly(database, query, ({ columns, rows }) =>
      list.add(rows.map((row) => Object.fromEntries(columns.map((column, index) => [column, row[index]])))),
    );
    await list.end();
  },

  async csv(database, query) {
    let pieces = 0;
    await runReadOnly(database, query, ({ columns, rows }) => {
      const sheet = sheetFrom(columns, rows);
      return print(pieces++ === 0 ? writeCsv(sheet) : csvLines(sheet.rows));
    });
  },

  async table(database, query) {
    let names: string[] = [];
    let total = 0;
    const held: unknown[][] = [];
    const flush = () => print(terminalTable(sheetFrom(names, held.splice(0))));
    await runReadOnly(database, query, async ({ columns, rows }) => {
      names = columns;
      total += rows.length;
      if (held.push(...rows) >= ROWS_IN_TABLE) await flush();
    });
    if (held.length > 0 || total === 0) await flush();
    tell(`(${counted(total, 'row')})`);
  },
};

function sheetFrom(columns: string[], rows: unknown[][]): Pick<Sheet, 'columns' | 'rows'> {
  const cellOf = (value: unknown) =>
    typeof value === 'object' && value !== null ? JSON.stringify(value) : (value as Cell);
  return {
    columns: columns.map((field) => ({ field, label: field })),
    rows: rows.map((row) => row.map(cellOf)),
  };
}
