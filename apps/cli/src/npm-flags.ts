import type { Command, Option } from 'commander';

const squeezed = (name: string) => name.toLowerCase().replace(/[-_]/g, '');

/**
 * npm keeps any flag that comes before `--`, and leaves only a variable named after it. That cannot be honoured,
 * since a flag's value is left among the arguments.
 */
export function refuseFlagsTakenByNpm(subcommand: Command): void {
  if (!process.env.npm_lifecycle_event) return;
  const taken = optionsOf(subcommand).find((option) => !isGiven(option) && isInNpmConfig(option));
  if (!taken) return;
  subcommand.error(
    `error: npm took ${String(taken.long)} for itself, so nothing was done. Put -- before the subcommand: ` +
      `npm start -- ${subcommand.name()} … (in PowerShell, npm.cmd start -- ${subcommand.name()} …)`,
  );
}

function optionsOf(command: Command): Option[] {
  return [...command.options, ...command.commands.flatMap(optionsOf)];
}

function isGiven({ long }: Option): boolean {
  return process.argv.some((argument) => argument.split('=')[0] === long);
}

/** npm takes a flag for any setting of its own that begins alike: `--replace` becomes `replace-registry-host`. */
function isInNpmConfig(option: Option): boolean {
  const start = squeezed(`npm_config_${option.attributeName()}`);
  // It writes false, as from `--no-x`, as nothing.
  return Object.entries(process.env).some(
    ([name, value]) => squeezed(name).startsWith(start) && (value === '') === option.negate,
  );
}
