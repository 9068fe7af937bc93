import { v4 as newId } from 'uuid';
import { storage } from '../session/storage';
import { InDoubt, Refused } from './failures';

/** A form's command id, from its first press until it is recorded, however it is edited meanwhile. */
export interface Ticket {
  commandId?: string;
  /** It was sent, and may or may not be recorded. */
  isUnanswered?: boolean;
}

/** A dialog does not outlive a reload, so its id waits this long for the same thing to be typed again. */
const RETYPING_MS = 15 * 60_000;
const PLACE = 'unanswered';

type Waiting = [digest: number, commandId: string, sentAt: number];

const waiting = () =>
  ((storage.getJson(PLACE) ?? []) as Waiting[]).filter(([, , sentAt]) => Date.now() - sentAt < RETYPING_MS);

/** It keeps names out of the browser's storage. The version is no part of a request, since recording it moves that. */
function digestOf(content: unknown): number {
  const text = JSON.stringify(content, (field, value: unknown) => (field === 'expectedVersion' ? 0 : value));
  return Array.from(text).reduce((digest, letter) => Math.imul(digest, 31) + letter.charCodeAt(0), 0);
}

export async function underTicket<Outcome>(
  ticket: { value: Ticket },
  content: unknown,
  deliver: (commandId: string) => Promise<Outcome>,
): Promise<Outcome> {
  const digest = digestOf(content);
  const keep = (...own: Waiting[]) =>
    storage.put(PLACE, JSON.stringify([...waiting().filter(([other]) => other !== digest), ...own]));
  const commandId = ticket.value.commandId ?? waiting().find(([other]) => other === digest)?.[1] ?? newId();
  ticket.value = { commandId, isUnanswered: true };
  keep([digest, commandId, Date.now()]);
  try {
    const outcome = await deliver(commandId);
    keep();
    return outcome;
  } catch (failure) {
    if (!(failure instanceof Refused)) throw failure;
    keep();
    ticket.value = { commandId };
    if (failure.problem.code !== 'idempotency-key-reused') throw failure;
    throw new InDoubt([
      {
        code: 'sent-before',
        message:
          'This was recorded as you first sent it, without your later changes. Correct it on its own page.',
        goAhead: 'Record this one as well',
        onAccept: () => (ticket.value = {}),
      },
    ]);
  }
}
