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
