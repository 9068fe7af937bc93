import fs from 'node:fs';
import type { Command, Option } from 'commander';

type Invocation = Pick<NodeJS.Process, 'argv' | 'env'>;

const squeezed = (name: string) => name.toLowerCase().replace(/[-_]/g, '');

/**
 * npm keeps any flag that comes before `--`, and leaves only a variable named after it. That cannot be honoured,
 * since a flag's value is left among the arguments.
 */
export function refuseFlagsTakenByNpm(subcommand: Command, { argv, env }: Invocation = process): void {
  if (!env.npm_lifecycle_event) return;
  const takesPaths = subcommand.registeredArguments.some(({ variadic }) => variadic);
  const taken = optionsOf(subcommand)
    .filter(({ long }) => !argv.some((argument) => argument.split('=')[0] === long))
    .find((option) => isInNpmConfig(option, env) || (takesPaths && isChoiceAmongPaths(option, argv)));
  if (!taken) return;
  subcommand.error(
    `error: npm took ${String(taken.long)} for itself, so nothing was done. Put -- before the subcommand: ` +
      `npm start -- ${subcommand.name()} … (in PowerShell, npm.cmd start -- ${subcommand.name()} …)`,
  );
}

function optionsOf(command: Command): Option[] {
  return [...command.options, ...command.commands.flatMap(optionsOf)];
}

/** npm takes a flag for any setting of its own that begins alike: `--replace` becomes `replace-registry-host`. */
function isInNpmConfig(option: Option, env: NodeJS.ProcessEnv): boolean {
  const start = squeezed(`npm_config_${option.attributeName()}`);
  // It writes false, as from `--no-x`, as nothing.
  return Object.entries(env).some(
    ([name, value]) => squeezed(name).startsWith(start) && (value === '') === option.negate,
  );
}

/** `--format json` leaves only `json`. That is one argument too many, unless the subcommand takes any number. */
function isChoiceAmongPaths({ argChoices = [] }: Option, argv: string[]): boolean {
  const isValueOfAFlag = (index: number) => argv[index - 1]?.startsWith('--');
  return argv.some(
    (word, index) => argChoices.includes(word) && !isValueOfAFlag(index) && !fs.existsSync(word),
  );
}
