import { signal } from '@preact/signals';
import { v4 as newId } from 'uuid';
import { askAgain } from '../live/answers';
import { answerTo, api, within } from './client';
import { Refused } from './failures';
import type { CommandName, OutcomeOf, Schemas } from './types';

/** How long a form waits for its page to show what it changed. */
const CATCHING_UP_MS = 2_000;

export const post = <Name extends CommandName>(name: Name, body: object, patienceMs?: number) =>
  answerTo<unknown>(
    api.POST<`/v1/commands/${CommandName}`, never>(`/v1/commands/${name}`, {
      body,
      signal: within(patienceMs),
    } as never),
  ) as Promise<OutcomeOf<Name>>;

/** The ids of commands that got no answer: sending the same form again must not record it twice. */
const unanswered = new Map<string, string>();

/** The forms that can bring these about have said as much beforehand. */
const FOREWARNED = ['similar-name', 'name-in-backups'];

/** What Scorebook doubted about the latest command that it recorded. */
export const warnings = signal<Schemas['WarningView'][]>([]);

async function sendOnce<Outcome>(
  content: unknown,
  deliver: (commandId: string) => Promise<Outcome>,
): Promise<Outcome> {
  const form = JSON.stringify(content);
  const commandId = unanswered.get(form) ?? newId();
  unanswered.set(form, commandId);
  try {
    const outcome = await deliver(commandId);
    unanswered.delete(form);
    const { warnings: given = [] } = outcome as { warnings?: Schemas['WarningView'][] };
    warnings.value = given.filter(({ code }) => !FOREWARNED.includes(code));
    await Promise.race([askAgain(), new Promise((resolve) => setTimeout(resolve, CATCHING_UP_MS))]);
    return outcome;
  } catch (failure) {
    if (failure instanceof Refused) unanswered.delete(form);
    throw failure;
  }
}

/** Records a command, and brings the page up to date. */
export const send = <Name extends CommandName>(name: Name, fields: Schemas[Name]) =>
  sendOnce([name, fields], (commandId) => post(name, { ...fields, commandId }));

/** Records all of them, or none. */
export const sendTogether = (commands: Schemas['BatchCommand'][]) =>
  sendOnce(commands, (id) =>
    answerTo(
      api.POST('/v1/commands', {
        body: { commands: commands.map((command, index) => ({ ...command, commandId: `${id}#${index}` })) },
        signal: within(),
      }),
    ),
  );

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
