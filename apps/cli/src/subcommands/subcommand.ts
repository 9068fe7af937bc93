import { type Command, InvalidArgumentError } from 'commander';
import { CommandRunner } from 'nest-commander';

/** Declares its flags with commander itself, which takes a line for each where a decorator takes a method. */
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- each subclass names its own flags
export abstract class Subcommand<Flags extends object = object> extends CommandRunner {
  protected abstract describe(command: Command): void;
  protected abstract perform(flags: Flags, args: string[]): Promise<void>;

  override setCommand(command: Command): this {
    this.describe(command.exitOverride().allowExcessArguments(false));
    return super.setCommand(command);
  }

  run(args: string[]): Promise<void> {
    return this.perform(this.command.opts<Flags>(), args);
  }

  protected wrongUsage(message: string): never {
    return this.command.error(`error: ${message}`);
  }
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
