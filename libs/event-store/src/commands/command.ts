import type { Role } from '@scorebook/access';
import { type InputClass, OptionalField, kinds } from '@scorebook/fields';
import { Refusal } from '@scorebook/refusal';
import type { Stream } from '../aggregate';
import type { Records } from '../log/records';
import type { Ledger } from '../writer/ledger';

export interface AboutCommand {
  summary: string;
  role: Role;
  example: object;
  /** For a command with a `fileName` and `content`, which may be uploaded: what the file is, and its largest size. */
  file?: { noun: string; bytes: number };
}

/** One class is a command, its validation and its OpenAPI schema. */
export type CommandType = InputClass<Command> & { about: AboutCommand };

export abstract class Command {
  @OptionalField(
    kinds.line(255),
    'Makes the command safe to send again. The Idempotency-Key header is the same thing.',
  )
  commandId?: string;

  @OptionalField(kinds.time, 'When it happened, if that was not just now. Never used for ordering.')
  occurredAt?: string;
}

/** A command to something that already exists. */
export abstract class VersionedCommand extends Command {
  @OptionalField(
    kinds.wholeNumber(0),
    'Refuses the command unless this is the current version of what it changes.',
  )
  expectedVersion?: number;

  checkVersion({ version }: Stream): void {
    if (this.expectedVersion === undefined || this.expectedVersion === version) return;
    const detail = `It has changed: its version is ${version}, not ${this.expectedVersion}. Read it again before sending the command.`;
    throw new Refusal(409, 'version-conflict', detail);
  }
}

/**
 * What a handler makes of a command. It is made before the writer's lock is taken, so that is where files are parsed.
 * The `Outcome` goes into the command's receipt: ids and counts, never a name.
 */
export interface Work<Outcome extends object = object> {
  /** Set by work that calls `ledger.flush()` or writes through `ledger.sql`. */
  alone?: boolean;
  dryRun?: boolean;
  decide(ledger: Ledger): Promise<Outcome>;
  /** Also called for a repeat, with the records as they stood after the first time. */
  answer(outcome: Outcome, records: Records): Promise<object>;
}

export interface Handler {
  execute(command: Command): Work | Promise<Work>;
}
