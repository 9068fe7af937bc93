import { ListPlayers, type PlayerAnswerView, type PlayerView } from '@scorebook/players';
import { type Layout, sheetOf } from '@scorebook/tables';
import type { Command } from 'commander';
import { type Format, formatOption, printAnswer, printAs } from '../output/formats';
import { withRecordBook } from '../record-book';
import { examples } from '../usage';

const PLAYERS: Layout<PlayerView> = [
  ['name', 'Player', (player) => player.name],
  ['aliases', 'Aliases', (player) => player.aliases.join(', ')],
  ['groups', 'Groups', (player) => player.groups?.join(', ') ?? ''],
  ['id', 'Id', (player) => player.id],
];

const WHO = "the player's name or id";
const WHY = 'why; it stays in the log, so leave names out of it';

interface Flags {
  format: Format;
  reason?: string;
  dryRun?: boolean;
  remove?: boolean;
  search?: string;
}

function change(command: string, body: object, format: Format, say: (name: string) => string): Promise<void> {
  return withRecordBook(async ({ send }) => {
    const answer = await send<PlayerAnswerView>(command, body);
    await printAnswer(format, answer, say(answer.player.name));
  });
}

export function addTo(program: Command): void {
  const players = program
    .command('players')
    .description('list, rename, merge and unmerge players, and give them aliases')
    .addHelpText(
      'after',
      examples('players list', "players merge 'Jon Smith' 'John Smith'", "players alias 'John Smith' 101"),
    );
  players
    .command('list')
    .description('list the players, by name')
    .option('--search <text>', 'only those with this in a name')
    .addOption(formatOption())
    .action(list);
  players
    .command('rename')
    .description('change the name that is shown; the old one still matches')
    .argument('<player>', WHO)
    .argument('<name>', 'the new name')
    .option('--reason <text>', WHY)
    .addOption(formatOption())
    .action(rename);
  players
    .command('merge')
    .description('make two players one')
    .argument('<from>', 'the one who goes')
    .argument('<into>', 'the one who stays')
    .option('--reason <text>', WHY)
    .option('--dry-run', 'check it, and record nothing')
    .addOption(formatOption())
    .action(merge);
  players
    .command('unmerge')
    .description('take a merge back')
    .argument('<player>', 'the old name or id of the one who went')
    .requiredOption('--reason <text>', WHY)
    .addOption(formatOption())
    .action(unmerge);
  players
    .command('alias')
    .description('add another name that matches, such as a member number')
    .argument('<player>', WHO)
    .argument('<name>', 'the other name')
    .option('--remove', 'take it away instead')
    .addOption(formatOption())
    .action(alias);
}

async function list({ format, search }: Flags): Promise<void> {
  const items = await withRecordBook((book) => book.askAll<PlayerView>(ListPlayers, { search }));
  await printAs(format, { items, next: null }, sheetOf('Players', PLAYERS, items));
}

function rename(player: string, name: string, { format, reason }: Flags): Promise<void> {
  return change('RenamePlayer', { player, name, reason }, format, (now) => `The player is now ${now}.`);
}

function merge(from: string, into: string, { format, reason, dryRun }: Flags): Promise<void> {
  const say = (survivor: string) => `${from} ${dryRun ? 'would be' : 'is'} merged into ${survivor}.`;
  return change('MergePlayers', { from, into, reason, dryRun }, format, say);
}

function unmerge(player: string, { format, reason }: Flags): Promise<void> {
  return change('UnmergePlayers', { player, reason }, format, (name) => `${name} is a player again.`);
}

function alias(player: string, name: string, { format, remove }: Flags): Promise<void> {
  const say = (shown: string) => `${name} ${remove ? 'no longer' : 'now'} matches ${shown}.`;
  return change(remove ? 'RemoveAlias' : 'AddAlias', { player, name }, format, say);
}
