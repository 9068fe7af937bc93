import { type Database, confineSqlReader } from '@scorebook/database';
import { Refusal } from '@scorebook/refusal';
import { readerUrl, runReadOnly } from '@scorebook/reports';
import { type Cell, type Sheet, csvLines, writeCsv, writeWorkbook } from '@scorebook/tables';
import type { Command } from 'commander';
import { type Format, JsonList, formatOption, printOutcome } from '../output/formats';
import { type Write, formatFor, toOutput } from '../output/out-file';
import { counted, tell } from '../output/print';
import { terminalTable } from '../output/terminal-table';
import { withRecordBook } from '../record-book';
import { examples, wrongUsage } from '../usage';

/** A table needs all its rows before it can be laid out, so a longer result is printed as several. */
const ROWS_IN_TABLE = 10_000;
/** A workbook is made in memory. */
const CELLS_IN_WORKBOOK = 250_000;

interface Flags {
  url?: boolean;
  newPassword?: boolean;
  format: Format;
  out?: string;
}

export function addTo(program: Command): void {
  program
    .command('sql')
    .description('run a read-only query, or give a read-only connection string')
    .argument('[query]', 'one statement')
    .option('--url', 'print a connection string that can read the reporting schema')
    .option('--new-password', 'with --url: stop the earlier string from working')
    .option('--out <file>', 'write the rows here, as .csv, .xlsx or .json')
    .addOption(formatOption())
    .addHelpText('after', examples('sql "SELECT * FROM reporting.bowling_yearly_averages"', 'sql --url'))
    .action(sql);
}

function sql(
  query: string | undefined,
  { url = false, newPassword, format, out }: Flags,
  command: Command,
): Promise<void> {
  if (url === Boolean(query?.trim())) wrongUsage(command, 'give either a query or --url');
  if (newPassword && !url) wrongUsage(command, '--new-password goes with --url');
  if (out !== undefined && url) wrongUsage(command, '--out goes with a query');
  const writeRows = WRITERS[formatFor(command, format, out)];
  return withRecordBook(async ({ database, settings }) => {
    if (!url) return toOutput(out, (write) => writeRows(database, query ?? '', write));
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

const WRITERS: Record<Format | 'xlsx', (database: Database, query: string, write: Write) => Promise<void>> = {
  async json(database, query, write) {
    const list = new JsonList(write);
    await runReadOnly(database, query, ({ columns, rows }) =>
      list.add(rows.map((row) => Object.fromEntries(columns.map((column, index) => [column, row[index]])))),
    );
    await list.end();
  },

  async csv(database, query, write) {
    let pieces = 0;
    await runReadOnly(database, query, ({ columns, rows }) => {
      const sheet = sheetFrom(columns, rows);
      return write(pieces++ === 0 ? writeCsv(sheet) : csvLines(sheet.rows));
    });
  },

  async table(database, query, write) {
    let names: string[] = [];
    let total = 0;
    const held: unknown[][] = [];
    const flush = () => write(terminalTable(sheetFrom(names, held.splice(0))));
    await runReadOnly(database, query, async ({ columns, rows }) => {
      names = columns;
      total += rows.length;
      if (held.push(...rows) >= ROWS_IN_TABLE) await flush();
    });
    if (held.length > 0 || total === 0) await flush();
    tell(`(${counted(total, 'row')})`);
  },

  async xlsx(database, query, write) {
    let names: string[] = [];
    const held: unknown[][] = [];
    await runReadOnly(database, query, ({ columns, rows }) => {
      names = columns;
      if (held.push(...rows) * columns.length <= CELLS_IN_WORKBOOK) return Promise.resolve();
      throw Refusal.tooLarge(
        `A workbook takes at most ${counted(CELLS_IN_WORKBOOK, 'cell')}. Write a .csv file instead.`,
      );
    });
    await write(await writeWorkbook([{ title: 'Query', ...sheetFrom(names, held) }]));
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
