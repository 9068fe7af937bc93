import type { Type } from '@nestjs/common';
import { Command as CqrsCommand } from '@nestjs/cqrs';
import { type Author, COMMAND_LINE, type Role, requireRole } from '@scorebook/access';
import { type FieldsOf, type InputClass, OptionalField, fillIn, kinds, parseInput } from '@scorebook/fields';
import { DOUBT_CODES, Refusal, type WarningCode } from '@scorebook/refusal';
import type { Stream } from '../aggregate';
import type { UnitOfWork } from '../writer/unit-of-work';
import type { ReceiptView } from './receipt.view';

export interface AboutCommand {
  summary: string;
  /** Whose work it is. No other declaration opens a command to anyone. */
  role: Role;
  answer: Type<ReceiptView>;
  example: object;
  /** For a command with a `fileName` and `content`, which may be uploaded: what the file is, and its largest size. */
  file?: { noun: string; bytes: number };
}

export type CommandType<C extends Command = Command> = InputClass<C> & { about: AboutCommand };

/**
 * One class is a command, its validation and its OpenAPI schema. `Self` is that class, which types its constructor:
 * `new PotBall({ frameId, colour: 'red' })`.
 */
export abstract class Command<
  Self = object,
  Answer extends ReceiptView = ReceiptView,
> extends CqrsCommand<Answer> {
  @OptionalField(
    kinds.line(255),
    'Makes the command safe to send again. The Idempotency-Key header is the same thing.',
  )
  commandId?: string;

  @OptionalField(kinds.time, 'When it happened, if that was not just now. Never used for ordering.')
  occurredAt?: string;

  /** Private, so that it is not among the fields, of which a receipt keeps a digest. */
  #author = COMMAND_LINE;

  constructor(fields?: Omit<FieldsOf<Self>, 'author' | 'authorize' | 'isDryRun'>) {
    super();
    if (fields) fillIn(this, fields);
  }

  /** Refuses an author who may send no such command, whatever it holds. So it can be asked before a body is read. */
  static permit({ name, about }: CommandType, author: Author): void {
    requireRole(author, about.role, name);
  }

  /** A command from outside, in the name of someone whose role allows it. */
  static from<C extends Command>(type: CommandType<C>, body: unknown, author: Author): C {
    Command.permit(type, author);
    const command = parseInput(type, body);
    command.#author = author;
    return command;
  }

  /** For a command that needs more than its `about.role` for some changes: refuses an author who may not make this one. */
  authorize?(unit: UnitOfWork): void | Promise<void>;

  accepts(code: WarningCode): boolean {
    return (this as { accept?: string[] }).accept?.includes(code) ?? false;
  }

  get author(): Author {
    return this.#author;
  }

  /** Any command with a `dryRun` field answers as it would, and writes nothing. */
  get isDryRun(): boolean {
    return 'dryRun' in this && this.dryRun === true;
  }
}

/** Declares `accept`, on any command whose work has doubts. `warnings` are those that it can be told to overrule. */
export const Accept = (warnings: readonly WarningCode[] = []) =>
  OptionalField(
    { ...kinds.listOf(kinds.oneOf([...DOUBT_CODES, ...warnings]), 0, 100), fromText: kinds.jsonIn },
    'The codes of the doubts to go ahead with. In a form, it is JSON text.',
  );

/** A command to something that already exists. */
export abstract class VersionedCommand<
  Self = object,
  Answer extends ReceiptView = ReceiptView,
> extends Command<Self, Answer> {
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
