import { text } from 'node:stream/consumers';
import { DailyBackup } from '@scorebook/backups';
import { CommandTypes, type ReceiptView } from '@scorebook/event-store';
import { ErasePlayer } from '@scorebook/players';
import { Refusal } from '@scorebook/refusal';
import { type Cell, type Layout, sheetOf } from '@scorebook/tables';
import type { Command } from 'commander';
import { type Format, formatOption, printAs } from '../output/formats';
import { withRecordBook } from '../record-book';
import { examples, wrongUsage } from '../usage';

interface Flags {
  list?: boolean;
  format: Format;
}

const COMMANDS: Layout<{ name: string; role: string; summary: string }> = [
  ['name', 'Command', (command) => command.name],
  ['role', 'Role', (command) => command.role],
  ['summary', 'Does', (command) => command.summary],
];

const FIELDS: Layout<[string, Cell]> = [
  ['field', 'Field', ([field]) => field],
  ['value', 'Value', ([, value]) => value],
];

export function addTo(program: Command): void {
  program
    .command('send')
    .description('send any command, and print its answer')
    .argument('[command]', 'its name, like PotBall')
    .argument('[json]', 'its body; without one, standard input is read')
    .option('--list', 'name the commands')
    .addOption(formatOption('an answer is json by default, and the list a table'))
    .addHelpText(
      'after',
      examples(`send RegisterPlayer '{"name": "Ann Archer"}'`, 'send DefineSeason < season.json'),
    )
    .action(send);
}

async function send(
  name: string | undefined,
  json: string | undefined,
  { list = false, format }: Flags,
  command: Command,
): Promise<void> {
  if (list === (name !== undefined)) wrongUsage(command, 'give either a command or --list');
  if (name === undefined) return listCommands(format);
  if (json === undefined && process.stdin.isTTY) wrongUsage(command, "give the command's body, as JSON");
  const body = parsed(json ?? (await text(process.stdin)));
  const isAsked = command.getOptionValueSource('format') !== 'default';
  await withRecordBook(async (book) => {
    const answer = await book.send<ReceiptView>(name, body);
    await printAs(isAsked ? format : 'json', answer, sheetOf('Answer', FIELDS, fieldsIn(answer)));
    // There may be no server running to do it.
    if (name === ErasePlayer.name) await book.get(DailyBackup).takeOutErased();
  });
}

async function listCommands(format: Format): Promise<void> {
  const types = await withRecordBook(({ get }) => Promise.resolve([...get(CommandTypes).byName]));
  const commands = types
    .map(([name, { type }]) => ({ name, role: type.about.role, summary: type.about.summary }))
    .sort((one, other) => one.name.localeCompare(other.name, 'en'));
  await printAs(format, commands, sheetOf('Commands', COMMANDS, commands));
}

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch (error) {
    throw Refusal.malformed({ field: '', message: `The body must be JSON: ${(error as Error).message}.` });
  }
}

/** Each plain value, by a path like `frame.players.0.name`. */
function fieldsIn(value: unknown, path: string[] = []): [string, Cell][] {
  if (typeof value !== 'object' || value === null)
    return value === undefined ? [] : [[path.join('.'), value as Cell]];
  return Object.entries(value).flatMap(([key, inner]) => fieldsIn(inner, [...path, key]));
}
