import readline from 'node:readline/promises';
import { isRoot } from './account';
import { notice } from './notice';
import { describeNeed, type Need, OLDEST_MAJOR } from './programs';
import { isOnPath, runInstaller } from './search-path';

const USUAL_MAJOR = 17;

type Command = [program: string, ...args: string[]];

export async function installSystemPackage(need: Need): Promise<void> {
  const commands = installCommands(need);
  if (commands.length === 0) return;
  const atTerminal = process.stdin.isTTY && process.stderr.isTTY;
  if (atTerminal && !(await agrees(`Install it with \`${written(commands)}\`? [Y/n] `))) return;
  notice(`Running: ${written(commands)}`);
  for (const [program, ...args] of commands) {
    // With nobody there to type a password, sudo must fail instead of waiting for one.
    await runInstaller(program, program === 'sudo' && !atTerminal ? ['-n', ...args] : args);
  }
}

/** For when the system's packages have been tried. A release of Debian or Ubuntu offers one major version only. */
export function adviceOnInstalling(need: Need): string {
  const install = `Install ${describeNeed(need)}`;
  if (isOnPath('apt-get')) {
    const commands = [
      asRoot('apt-get', 'update'),
      asRoot('apt-get', 'install', '-y', 'postgresql-common', 'ca-certificates', 'gnupg'),
      asRoot('/usr/share/postgresql-common/pgdg/apt.postgresql.org.sh'),
      asRoot('apt-get', 'install', '-y', `postgresql-${need.major ?? USUAL_MAJOR}`),
    ];
    return `${install} with \`${written(installCommands(need))}\`. If this system does not offer it, PostgreSQL's own repository does: \`${written(commands)}\``;
  }
  if (isOnPath('brew')) return `${install} with \`${written(installCommands(need))}\``;
  if (isOnPath('dnf') && need.major === undefined)
    return `${install} with \`sudo dnf install postgresql-server\``;
  return `${install} from https://www.postgresql.org/download/`;
}

function installCommands({ major }: Need): Command[] {
  if (isOnPath('apt-get')) {
    // Plain `install postgresql` would fetch and start one that is too old on Ubuntu 22.04.
    const wanted =
      major === undefined
        ? ['satisfy', '-y', `postgresql (>= ${OLDEST_MAJOR})`]
        : ['install', '-y', `postgresql-${major}`];
    return [asRoot('apt-get', 'update'), asRoot('apt-get', ...wanted)];
  }
  return isOnPath('brew') ? [['brew', 'install', `postgresql@${major ?? USUAL_MAJOR}`]] : [];
}

function asRoot(...command: Command): Command {
  return isRoot() ? command : ['sudo', ...command];
}

function written(commands: Command[]): string {
  const quoted = (word: string) => (word.includes(' ') ? `'${word}'` : word);
  return commands.map((command) => command.map(quoted).join(' ')).join(' && ');
}

async function agrees(question: string): Promise<boolean> {
  const terminal = readline.createInterface({ input: process.stdin, output: process.stderr });
  // Ctrl-C and Ctrl-D close the prompt without an answer.
  const closed = new Promise<string>((resolve) =>
    terminal.once('close', () => {
      resolve('no');
    }),
  );
  const answer = await Promise.race([terminal.question(question).catch(() => 'no'), closed]);
  terminal.close();
  return /^(y|yes|)$/i.test(answer.trim());
}
