import { askAgain } from '../live/answers';
import { answerTo, api, within } from './client';
import { type Doubt, InDoubt, Refused, ServerFault, Unanswered } from './failures';
import { post, warnings } from './post';
import { type Ticket, underTicket } from './ticket';
import type { CommandName, OutcomeOf, Schemas } from './types';

/** How long a form waits for its page to show what it changed. */
const CATCHING_UP_MS = 2_000;

/** What can be sent later is not worth a long wait. */
const BRIEFLY_MS = 6_000;

/** The forms that can bring these about have said as much beforehand. */
const FOREWARNED = ['similar-name', 'name-in-backups'];

/** One press of a form's button. It records one command or one batch, and brings the page up to date. */
export class Press {
  constructor(
    private readonly ticket: { value: Ticket } = { value: {} },
    private readonly accepted: Doubt[] = [],
  ) {}

  /** Holds the form back until each of the page's own doubts is accepted. */
  askFirst(doubts: Doubt[]): void {
    const open = doubts.filter(({ code }) => !this.accepted.some((doubt) => doubt.code === code));
    if (open.length > 0) throw new InDoubt(open);
  }

  send<Name extends CommandName>(name: Name, fields: Schemas[Name]): Promise<OutcomeOf<Name>> {
    return this.record([name, fields], (commandId) =>
      post(name, { ...fields, commandId, accept: this.acceptedFor(0) }),
    );
  }

  /** With no answer, `keep` is given the request, to send later under the same id. */
  async sendOrKeep<Name extends CommandName>(
    name: Name,
    fields: Schemas[Name],
    keep: (body: { commandId: string }) => void,
  ): Promise<void> {
    await this.record([name, fields], (commandId) => {
      const body = { ...fields, commandId, accept: this.acceptedFor(0) };
      return post(name, body, BRIEFLY_MS).catch((failure: unknown) => {
        if (!(failure instanceof Unanswered) || failure instanceof ServerFault) throw failure;
        keep(body);
        return {};
      });
    });
  }

  /** All of them, or none. */
  sendTogether(batch: Schemas['BatchCommand'][]) {
    return this.record(batch, (id) => {
      const commands = batch.map((command, index) => ({
        ...command,
        commandId: `${id}#${index}`,
        accept: this.acceptedFor(index),
      }));
      return answerTo(api.POST('/v1/commands', { body: { commands }, signal: within() }));
    });
  }

  /** Only a command that has doubts takes the field. */
  private acceptedFor(command: number) {
    const codes = this.accepted.flatMap(({ code, index }) => (index === command ? code : []));
    return codes.length > 0 ? (codes as never[]) : undefined;
  }

  private async record<Outcome>(content: unknown, deliver: (commandId: string) => Promise<Outcome>) {
    const outcome = await underTicket(this.ticket, content, deliver).catch((failure: unknown) => {
      throw failure instanceof Refused && failure.doubts ? new InDoubt(failure.doubts) : failure;
    });
    const known = [...FOREWARNED, ...this.accepted.map(({ code }) => code)];
    const { warnings: given = [] } = outcome as { warnings?: Schemas['WarningView'][] };
    warnings.value = given.filter(({ code }) => !known.includes(code));
    await Promise.race([askAgain(), new Promise((resolve) => setTimeout(resolve, CATCHING_UP_MS))]);
    return outcome;
  }
}

let underWay: Press | undefined;

/** Lends the press to a `send` that `act` makes before its first `await`, so no other form can come by it. */
export function during<Result>(press: Press, act: () => Result): Result {
  underWay = press;
  try {
    return act();
  } finally {
    underWay = undefined;
  }
}

/** As part of the press that is under way. A form that awaits something first uses its `press.send`. */
export const send: Press['send'] = (name, fields) => (underWay ?? new Press()).send(name, fields);

export function upload<Name extends CommandName>(
  name: Name,
  file: File,
  fields: Partial<Schemas[Name]>,
): Promise<OutcomeOf<Name>> {
  const body = new FormData();
  for (const [field, value] of Object.entries(fields as Record<string, unknown>))
    if (value !== undefined) body.append(field, typeof value === 'string' ? value : JSON.stringify(value));
  body.append('file', file);
  return post(name, body, 180_000);
}
