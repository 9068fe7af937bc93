import fs from 'node:fs';
import type { Command } from 'commander';

const squeezed = (name: string) => name.toLowerCase().replace(/[-_]/g, '');

/**
 * npm keeps any flag that comes before `--`. It leaves a variable for a setting of its own that begins alike
 * (`--replace` becomes `replace-registry-host`), or only the flag's value, which could pass for one more path.
 */
export function refuseFlagsTakenByNpm(subcommand: Command, args: string[], env = process.env): void {
  if (!env.npm_lifecycle_event) return;
  const variables = Object.keys(env)
    .filter((name) => env[name])
    .map(squeezed);
  const paths = subcommand.registeredArguments.some(({ variadic }) => variadic) ? args : [];
  const strays = paths.filter((word, index) => !args[index - 1]?.startsWith('--') && !fs.existsSync(word));
  const taken = [subcommand, ...subcommand.commands]
    .flatMap(({ options }) => options)
    .filter(({ long }) => !args.some((word) => word.split('=')[0] === long))
    .find(
      ({ long = '', argChoices }) =>
        variables.some((name) => name.startsWith(squeezed(`npm_config_${long}`))) ||
        strays.some((word) => argChoices?.includes(word)),
    );
  if (!taken) return;
  subcommand.error(
    `error: npm took ${String(taken.long)} for itself, so nothing was done. Put -- before the subcommand: ` +
      `npm start -- ${subcommand.name()} … (in PowerShell, npm.cmd start -- ${subcommand.name()} …)`,
  );
}
