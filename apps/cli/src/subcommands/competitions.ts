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
import type { Command as Declaration } from 'commander';
import { Command } from 'nest-commander';
import { type Format, asJson, formatOption } from '../output/formats';
import { formatFor, printOrWrite } from '../output/out-file';
import { terminalTable } from '../output/terminal-table';
import { type RecordBook, withRecordBook } from '../record-book';
import { Subcommand, examples } from './subcommand';

interface Flags {
  format: Format;
  out?: string;
}

interface Table {
  json: object;
  sheet: Sheet;
}

abstract class CompetitionTableCommand extends Subcommand<Flags> {
  protected abstract readonly query: InputClass;

  protected abstract read(book: RecordBook, fields: object, competition: CompetitionView): Promise<Table>;

  protected describe(command: Declaration): void {
    command
      .argument('<name>', "the competition's name or id")
      .option('--out <file>', 'write it here, as .xlsx, .csv or .json')
      .addOption(formatOption());
  }

  protected perform({ format: asked, out, ...filters }: Flags, [id]: string[]): Promise<void> {
    const format = formatFor(this.command, asked, out);
    const fields = { ...filters, id };
    // Wrong usage should not have to wait for a database.
    parseInput(this.query, fromText(this.query, fields));
    return withRecordBook(async (book) => {
      const competition = await book.ask<CompetitionView>(GetCompetition, { id });
      const { json, sheet } = await this.read(book, fields, competition);
      const render = {
        xlsx: () => writeWorkbook([sheet]),
        csv: () => writeCsv(sheet),
        json: () => asJson(json),
        table: () =>
          `${competition.name}\n\n${sheet.rows.length > 0 ? terminalTable(sheet) : 'There is nothing to show.\n'}`,
      };
      await printOrWrite(await render[format](), out);
    });
  }
}

@Command({ name: 'standings', description: "show a competition's table" })
export class StandingsCommand extends CompetitionTableCommand {
  protected readonly query = GetStandings;

  protected override describe(command: Declaration): void {
    super.describe(command);
    command
      .option('--to <date>', 'count only the fixtures dated up to this day')
      .addHelpText(
        'after',
        examples("standings 'Tuesday Pairs'", "standings 'Tuesday Pairs' --out table.xlsx"),
      );
  }

  protected async read(book: RecordBook, fields: object, { sport }: CompetitionView): Promise<Table> {
    const json = await book.ask<StandingsView>(GetStandings, fields);
    return { json, sheet: standingsSheet(sport, json.items) };
  }
}

@Command({ name: 'fixtures', description: "show a competition's fixtures and results" })
export class FixturesCommand extends CompetitionTableCommand {
  protected readonly query = ListFixtures;

  protected override describe(command: Declaration): void {
    super.describe(command);
    command
      .option('--round <number>', 'only those of this round')
      .option('--entrant <name>', "only this entrant's")
      .option('--status <status>', 'only those scheduled, in-progress, played, awarded or cancelled')
      .addHelpText('after', examples("fixtures 'Tuesday Pairs' --round 4"));
  }

  protected async read(book: RecordBook, fields: object): Promise<Table> {
    const items = await book.askAll<FixtureView>(ListFixtures, fields);
    return { json: { items, next: null }, sheet: fixturesSheet(items) };
  }
}
