import {
  type CompetitionView,
  type FixtureView,
  GetCompetition,
  GetStandings,
  ListFixtures,
  type StandingsView,
  fixturesSheet,
  standingsSheet,
} from '@scorebook/competitions';
import { type InputClass, fromText, parseInput } from '@scorebook/fields';
import { type Sheet, writeCsv, writeWorkbook } from '@scorebook/tables';
import type { Command } from 'commander';
import { type Format, asJson, formatOption } from '../output/formats';
import { formatFor, printOrWrite } from '../output/out-file';
import { terminalTable } from '../output/terminal-table';
import { type RecordBook, withRecordBook } from '../record-book';
import { examples } from '../usage';

interface Flags {
  format: Format;
  part?: string;
  out?: string;
}

type Read = (
  book: RecordBook,
  fields: object,
  competition: CompetitionView,
) => Promise<{ json: object; sheet: Sheet }>;

export function addTo(program: Command): void {
  const table = (name: string, query: InputClass, read: Read) =>
    program
      .command(name)
      .argument('<name>', "the competition's name or id")
      .option('--out <file>', 'write it here, as .xlsx, .csv or .json')
      .addOption(formatOption())
      .action(showTable(query, read));
  table('standings', GetStandings, readStandings)
    .description("show a competition's table")
    .option('--to <date>', 'count only the fixtures dated up to this day')
    .option('--part <name>', 'count only this part of the season')
    .addHelpText(
      'after',
      examples("standings 'Tuesday Pairs'", "standings 'Tuesday Pairs' --out table.xlsx"),
    );
  table('fixtures', ListFixtures, readFixtures)
    .description("show a competition's fixtures and results")
    .option('--round <number>', 'only those of this round')
    .option('--entrant <name>', "only this entrant's")
    .option('--status <status>', 'only those scheduled, in-progress, played, awarded or cancelled')
    .option('--agreement <words>', 'only those waiting, disputed, agreed or settled, with commas between')
    .addHelpText('after', examples("fixtures 'Tuesday Pairs' --round 4"));
}

const readStandings: Read = async (book, fields, { sport }) => {
  const json = await book.ask<StandingsView>(GetStandings, fields);
  return { json, sheet: standingsSheet(sport, json.items) };
};

const readFixtures: Read = async (book, fields) => {
  const items = await book.askAll<FixtureView>(ListFixtures, fields);
  return { json: { items, next: null }, sheet: fixturesSheet(items) };
};

function showTable(query: InputClass, read: Read) {
  return (id: string, { format: asked, out, ...filters }: Flags, command: Command) => {
    const format = formatFor(command, asked, out);
    const fields = { ...filters, id };
    // Wrong usage should not have to wait for a database.
    parseInput(query, fromText(query, fields));
    return withRecordBook(async (book) => {
      const competition = await book.ask<CompetitionView>(GetCompetition, { id });
      const { json, sheet } = await read(book, fields, competition);
      const title = filters.part ? `${competition.name}: ${filters.part}` : competition.name;
      const render = {
        xlsx: () => writeWorkbook([sheet]),
        csv: () => writeCsv(sheet),
        json: () => asJson(json),
        table: () =>
          `${title}\n\n${sheet.rows.length > 0 ? terminalTable(sheet) : 'There is nothing to show.\n'}`,
      };
      await printOrWrite(await render[format](), out);
    });
  };
}
