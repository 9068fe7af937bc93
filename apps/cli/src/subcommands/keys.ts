import { type KeyView, Keys, ROLES, type Role } from '@scorebook/access';
import { type Layout, sheetOf } from '@scorebook/tables';
import { type Command, Option } from 'commander';
import { type Format, formatOption, printAs, printOutcome } from '../output/formats';
import { tell } from '../output/print';
import { withRecordBook } from '../record-book';
import { examples, wrongUsage } from '../usage';

const KEYS: Layout<KeyView> = [
  ['name', 'Name', (key) => key.name],
  ['role', 'Role', (key) => key.role],
  ['createdAt', 'Created', (key) => key.createdAt],
  ['revokedAt', 'Revoked', (key) => key.revokedAt],
  ['paused', 'Paused', (key) => key.paused],
];

const withKeys = <T>(use: (keys: Keys) => Promise<T>) => withRecordBook(({ get }) => use(get(Keys)));

export function addTo(program: Command): void {
  const keys = program
    .command('keys')
    .description('create, list, revoke and resume API keys')
    .addHelpText('after', examples('keys create table-3 --role scorer', 'keys list', 'keys revoke table-3'));
  keys
    .command('create')
    .description('make a key and print it, once')
    .argument('<name>', 'recorded with every event that the key causes')
    .addOption(new Option('--role <role>', 'what it may do').choices(ROLES).makeOptionMandatory())
    .addOption(formatOption())
    .action(create);
  keys.command('list').description('list the keys, revoked ones too').addOption(formatOption()).action(list);
  keys
    .command('revoke')
    .description('stop a key from working')
    .argument('<name>', "the key's name")
    .action(revoke);
  keys
    .command('resume')
    .description('let restored keys in again')
    .argument('[names...]', "the keys' names")
    .option('--all', 'every paused key')
    .action(resume);
}

async function create(name: string, { role, format }: { role: Role; format: Format }): Promise<void> {
  const key = await withKeys((keys) => keys.create(name, role));
  await printOutcome(format, { name, role, key }, key);
  tell('Keep this key now: only its hash is stored.');
}

async function list({ format }: { format: Format }): Promise<void> {
  const listed = await withKeys((keys) => keys.list());
  await printAs(format, listed, sheetOf('Keys', KEYS, listed));
}

async function revoke(name: string): Promise<void> {
  await withKeys((keys) => keys.revoke(name));
  tell(`${name} is revoked, and stops working within 2 seconds.`);
}

async function resume(names: string[], { all = false }: { all?: boolean }, command: Command): Promise<void> {
  if (all === names.length > 0) wrongUsage(command, 'give either names or --all');
  const resumed = await withKeys((keys) => keys.resume(all ? undefined : names));
  tell(resumed.length > 0 ? `Resumed ${resumed.map(({ name }) => name).join(', ')}.` : 'No key is paused.');
}
