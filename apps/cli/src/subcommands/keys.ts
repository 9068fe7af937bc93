import { type KeyView, Keys, type NewKeyView, ROLES, type Role } from '@scorebook/access';
import { type CaptainKeyView, CaptainKeys } from '@scorebook/competitions';
import { MemberKeys } from '@scorebook/players';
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
  ['player', 'Player', (key) => key.player ?? null],
];

const CAPTAINS: Layout<CaptainKeyView> = [
  ['entrants', 'Captain of', (captain) => captain.entrants.map(({ name }) => name).join(', ')],
  ['player', 'Player', (captain) => captain.player],
  ['name', 'Name', (captain) => captain.name],
  ['key', 'Key or link', (captain) => captain.link ?? captain.key],
];

interface NewKey {
  role: Role;
  player?: string;
  format: Format;
}

const withKeys = <T>(use: (keys: Keys) => Promise<T>) => withRecordBook(({ get }) => use(get(Keys)));

export function addTo(program: Command): void {
  const keys = program
    .command('keys')
    .description('create, list, revoke and resume API keys')
    .addHelpText(
      'after',
      examples(
        'keys create table-3 --role scorer',
        "keys create --role member --player 'Ann Archer'",
        'keys list',
        'keys revoke table-3',
      ),
    );
  keys
    .command('create')
    .description('make a key and print it, once')
    .argument('[name]', "recorded with every event that the key causes; a member's is named for you")
    .option('--player <name>', "whom a member's key stands for")
    .addOption(new Option('--role <role>', 'what it may do').choices(ROLES).makeOptionMandatory())
    .addOption(formatOption())
    .action(create);
  keys
    .command('captains')
    .description("make a key for each of a competition's captains who has none")
    .argument('<competition>', 'its name or id')
    .option('--renew', 'revoke the keys that they have, and make new ones for all')
    .addOption(formatOption())
    .action(captains);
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

async function create(name: string | undefined, flags: NewKey, command: Command): Promise<void> {
  const made = await make(name, flags, command);
  await printOutcome(flags.format, Object.fromEntries(Object.entries(made)), made.key);
  const whose = made.player === undefined ? '' : `It is ${made.name}, and stands for ${made.player}. `;
  tell(`${whose}Keep this key now: only its hash is stored.`);
}

async function make(
  name: string | undefined,
  { role, player }: NewKey,
  command: Command,
): Promise<NewKeyView> {
  if (role === 'member' && player !== undefined && name === undefined)
    return withRecordBook(({ get }) => get(MemberKeys).create(player));
  if (role !== 'member' && player === undefined && name !== undefined)
    return { name, role, key: await withKeys((keys) => keys.create(name, role)) };
  return wrongUsage(
    command,
    role === 'member'
      ? "a member's key takes --player, and no name"
      : `a ${role}'s key takes a name, and no --player`,
  );
}

async function captains(
  competition: string,
  { renew, format }: { renew?: boolean; format: Format },
): Promise<void> {
  const { items } = await withRecordBook(({ get }) => get(CaptainKeys).make(competition, renew));
  await printAs(format, items, sheetOf('Captains', CAPTAINS, items));
  tell('Keep the new keys now: only their hashes are stored. A captain who is shown none already has one.');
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
