import { ListPlayers, type PlayerAnswerView, type PlayerView } from '@scorebook/players';
import { type Layout, sheetOf } from '@scorebook/tables';
import type { Command as Declaration } from 'commander';
import { Command, SubCommand } from 'nest-commander';
import { type Format, formatOption, printAnswer, printAs } from '../output/formats';
import { withRecordBook } from '../record-book';
import { Subcommand, examples } from './subcommand';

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

@SubCommand({ name: 'list', description: 'list the players, by name' })
class ListPlayersCommand extends Subcommand<Flags> {
  protected describe(command: Declaration): void {
    command.option('--search <text>', 'only those with this in a name').addOption(formatOption());
  }

  protected async perform({ format, search }: Flags): Promise<void> {
    const items = await withRecordBook((book) => book.askAll<PlayerView>(ListPlayers, { search }));
    await printAs(format, { items, next: null }, sheetOf('Players', PLAYERS, items));
  }
}

@SubCommand({ name: 'rename', description: 'change the name that is shown; the old one still matches' })
class RenamePlayerCommand extends Subcommand<Flags> {
  protected describe(command: Declaration): void {
    command
      .argument('<player>', WHO)
      .argument('<name>', 'the new name')
      .option('--reason <text>', WHY)
      .addOption(formatOption());
  }

  protected perform({ format, reason }: Flags, [player, name]: string[]): Promise<void> {
    return change('RenamePlayer', { player, name, reason }, format, (now) => `The player is now ${now}.`);
  }
}

@SubCommand({ name: 'merge', description: 'make two players one' })
class MergePlayersCommand extends Subcommand<Flags> {
  protected describe(command: Declaration): void {
    command
      .argument('<from>', 'the one who goes')
      .argument('<into>', 'the one who stays')
      .option('--reason <text>', WHY)
      .option('--dry-run', 'check it, and record nothing')
      .addOption(formatOption());
  }

  protected perform({ format, reason, dryRun }: Flags, [from = '', into]: string[]): Promise<void> {
    const say = (survivor: string) => `${from} ${dryRun ? 'would be' : 'is'} merged into ${survivor}.`;
    return change('MergePlayers', { from, into, reason, dryRun }, format, say);
  }
}

@SubCommand({ name: 'unmerge', description: 'take a merge back' })
class UnmergePlayersCommand extends Subcommand<Flags> {
  protected describe(command: Declaration): void {
    command
      .argument('<player>', 'the old name or id of the one who went')
      .requiredOption('--reason <text>', WHY)
      .addOption(formatOption());
  }

  protected perform({ format, reason }: Flags, [player]: string[]): Promise<void> {
    return change('UnmergePlayers', { player, reason }, format, (name) => `${name} is a player again.`);
  }
}

@SubCommand({ name: 'alias', description: 'add another name that matches, such as a member number' })
class AliasCommand extends Subcommand<Flags> {
  protected describe(command: Declaration): void {
    command
      .argument('<player>', WHO)
      .argument('<name>', 'the other name')
      .option('--remove', 'take it away instead')
      .addOption(formatOption());
  }

  protected perform({ format, remove }: Flags, [player, name = '']: string[]): Promise<void> {
    const say = (shown: string) => `${name} ${remove ? 'no longer' : 'now'} matches ${shown}.`;
    return change(remove ? 'RemoveAlias' : 'AddAlias', { player, name }, format, say);
  }
}

export const PLAYER_COMMANDS = [
  ListPlayersCommand,
  RenamePlayerCommand,
  MergePlayersCommand,
  UnmergePlayersCommand,
  AliasCommand,
];

@Command({
  name: 'players',
  description: 'list, rename, merge and unmerge players, and give them aliases',
  subCommands: PLAYER_COMMANDS,
})
export class PlayersCommand extends Subcommand {
  protected describe(command: Declaration): void {
    command
      .allowExcessArguments()
      .addHelpText(
        'after',
        examples('players list', "players merge 'Jon Smith' 'John Smith'", "players alias 'John Smith' 101"),
      );
  }

  protected perform(): Promise<void> {
    return this.command.help({ error: true });
  }
}
