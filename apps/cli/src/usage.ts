import { type Command, InvalidArgumentError } from 'commander';

export const FAILED = 1;
export const WRONG_USAGE = 2;

export function wrongUsage(command: Command, message: string): never {
  return command.error(`error: ${message}`);
}

export function examples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  scorebook ${line}`).join('\n')}`;
}

/** A flag's parser, from one that gives nothing for bad text. */
export function expecting<T>(expected: string, parse: (text: string) => T | undefined): (text: string) => T {
  return (text) => {
    const value = parse(text);
    if (value === undefined) throw new InvalidArgumentError(`It must be ${expected}.`);
    return value;
  };
}

/** A checkpoint or a receipt, as POSITION:HASH. */
export const positionAndHash = expecting('a position, a colon and 64 hexadecimal digits', (text) => {
  const [, position, hash] = /^(\d{1,15}):([0-9a-f]{64})$/.exec(text.trim().toLowerCase()) ?? [];
  return hash === undefined ? undefined : { position: Number(position), hash };
});
