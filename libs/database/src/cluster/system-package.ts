import readline from 'node:readline/promises';
import { isRoot } from './account';
import { notice } from './notice';
import { describeNeed, type Need } from './programs';
import { isOnPath, runAloud } from './search-path';

const HOMEBREW_MAJOR = 17;

type Command = [program: string, ...args: string[]];

export async function installSystemPackage(need: Need): Promise<void> {
  const commands = installCommands(need);
  if (commands.length === 0) return;
  const atTerminal = process.stdin.isTTY && process.stderr.isTTY;
  if (atTerminal && !(await agrees(`Install it with \`${written(commands)}\`? [Y/n] `))) return;
  notice(`Running: ${written(commands)}`);
  for (const [program, ...args] of commands) {
    // With nobody there to type a password, sudo must fail instead of waiting for one.
    await runAloud(program, program === 'sudo' && !atTerminal ? ['-n', ...args] : args);
  }
}

export function adviceOnInstalling(need: Need): string {
  const commands = installCommands(need);
  const fedora = isOnPath('dnf') && '`sudo dnf install postgresql-server`';
  const way = commands.length > 0 ? `\`${written(commands)}\`` : fedora;
  return `Install ${describeNeed(need)} ${way ? `with ${way}` : 'from https://www.postgresql.org/download/'}`;
}

function installCommands({ major }: Need): Command[] {
  if (isOnPath('apt-get')) {
    const aptGet: Command = isRoot() ? ['apt-get'] : ['sudo', 'apt-get'];
    return [
      [...aptGet, 'update'],
      [...aptGet, 'install', '-y', major === undefined ? 'postgresql' : `postgresql-${major}`],
    ];
  }
  return isOnPath('brew') ? [['brew', 'install', `postgresql@${major ?? HOMEBREW_MAJOR}`]] : [];
}

function written(commands: Command[]): string {
  return commands.map((command) => command.join(' ')).join(' && ');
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
