import { type KeyView, Keys, ROLES, type Role } from '@scorebook/access';
import { type Layout, sheetOf } from '@scorebook/tables';
import { type Command as Declaration, Option } from 'commander';
import { Command, SubCommand } from 'nest-commander';
import { type Format, formatOption, printAs, printOutcome } from '../output/formats';
import { tell } from '../output/print';
import { withRecordBook } from '../record-book';
import { Subcommand, examples } from './subcommand';

const KEYS: Layout<KeyView> = [
  ['name', 'Name', (key) => key.name],
  ['role', 'Role', (key) => key.role],
  ['createdAt', 'Created', (key) => key.createdAt],
  ['revokedAt', 'Revoked', (key) => key.revokedAt],
];

const withKeys = <T>(use: (keys: Keys) => Promise<T>) => withRecordBook(({ get }) => use(get(Keys)));

@SubCommand({ name: 'create', description: 'make a key and print it, once' })
export class CreateKeyCommand extends Subcommand<{ role: Role; format: Format }> {
  protected describe(command: Declaration): void {
    command
      .argument('<name>', 'recorded with every event that the key causes')
      .addOption(new Option('--role <role>', 'what it may do').choices(ROLES).makeOptionMandatory())
      .addOption(formatOption());
  }

  protected async perform(
    { role, format }: { role: Role; format: Format },
    [name = '']: string[],
  ): Promise<void> {
    const key = await withKeys((keys) => keys.create(name, role));
    await printOutcome(format, { name, role, key }, key);
    tell('Keep this key now: only its hash is stored.');
  }
}

@SubCommand({ name: 'list', description: 'list the keys, revoked ones too' })
export class ListKeysCommand extends Subcommand<{ format: Format }> {
  protected describe(command: Declaration): void {
    command.addOption(formatOption());
  }

  protected async perform({ format }: { format: Format }): Promise<void> {
    const listed = await withKeys((keys) => keys.list());
    await printAs(format, listed, sheetOf('Keys', KEYS, listed));
  }
}

@SubCommand({ name: 'revoke', description: 'stop a key from working' })
export class RevokeKeyCommand extends Subcommand {
  protected describe(command: Declaration): void {
    command.argument('<name>', "the key's name");
  }

  protected async perform(_flags: object, [name = '']: string[]): Promise<void> {
    await withKeys((keys) => keys.revoke(name));
    tell(`${name} is revoked, and stops working within 2 seconds.`);
  }
}

@Command({
  name: 'keys',
  description: 'create, list and revoke API keys',
  subCommands: [CreateKeyCommand, ListKeysCommand, RevokeKeyCommand],
})
export class KeysCommand extends Subcommand {
  protected describe(command: Declaration): void {
    command
      .allowExcessArguments()
      .addHelpText(
        'after',
        examples('keys create table-3 --role scorer', 'keys list', 'keys revoke table-3'),
      );
  }

  protected perform(): Promise<void> {
    return this.command.help({ error: true });
  }
}
