import fs from 'node:fs';
import path from 'node:path';
import { Command, CommanderError } from 'commander';
import { refuseFlagsTakenByNpm } from './npm-flags';
import { WRONG_USAGE, examples } from './usage';

/** From dist/apps/cli/src. */
const MANIFEST = path.join(__dirname, '../../../../package.json');

/** Only the one that is asked for is loaded, and with it only what it needs. */
const SUBCOMMANDS: Record<string, () => Promise<{ addTo: (program: Command) => void }>> = {
  serve: () => import('./subcommands/serve.js'),
  import: () => import('./subcommands/import.js'),
  imports: () => import('./subcommands/imports.js'),
  replay: () => import('./subcommands/replay.js'),
  report: () => import('./subcommands/report.js'),
  standings: () => import('./subcommands/competitions.js'),
  fixtures: () => import('./subcommands/competitions.js'),
  export: () => import('./subcommands/export.js'),
  sql: () => import('./subcommands/sql.js'),
  send: () => import('./subcommands/send.js'),
  void: () => import('./subcommands/void.js'),
  players: () => import('./subcommands/players.js'),
  keys: () => import('./subcommands/keys.js'),
  verify: () => import('./subcommands/verify.js'),
  rebuild: () => import('./subcommands/verify.js'),
  backup: () => import('./subcommands/backup.js'),
  restore: () => import('./subcommands/backup.js'),
  witness: () => import('./subcommands/proofs.js'),
  'check-proof': () => import('./subcommands/proofs.js'),
  demo: () => import('./subcommands/demo.js'),
};

/** Does what the arguments say, and sets the exit status. */
export async function run(args: string[]): Promise<void> {
  try {
    await (await programFor(args)).parseAsync(args, { from: 'user' });
  } catch (error) {
    // Commander has already said it.
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : WRONG_USAGE;
    else (await import('./failure.js')).reportFailure(error);
  }
}

async function programFor(args: string[]): Promise<Command> {
  const { version, description } = JSON.parse(fs.readFileSync(MANIFEST, 'utf8')) as Record<
    'version' | 'description',
    string
  >;
  const program = new Command('scorebook')
    .description(`${description}. Without DATABASE_URL it runs a private PostgreSQL.`)
    .version(version)
    .exitOverride()
    .allowExcessArguments(false)
    .hook('preSubcommand', (_program, subcommand) => refuseFlagsTakenByNpm(subcommand, args))
    .addHelpText(
      'after',
      examples('serve', 'import Game_2_2024_11_15', 'report awards --year 2024', 'help import'),
    );
  const all = Object.entries(SUBCOMMANDS);
  const asked = all.filter(([name]) => name === args[0]);
  const modules = await Promise.all((asked.length > 0 ? asked : all).map(([, load]) => load()));
  for (const addTo of new Set(modules.map((module) => module.addTo))) addTo(program);
  return program;
}
