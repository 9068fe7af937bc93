import { v4 as newId } from 'uuid';
import { Refused } from './failures';
import { requestJson } from './request';
import type { CommandName, OutcomeOf, Schemas } from './types';

/** The ids of commands that got no answer: sending the same form again must not record it twice. */
const unanswered = new Map<string, string>();

export async function send<Name extends CommandName>(
  name: Name,
  fields: Schemas[Name],
): Promise<OutcomeOf<Name>> {
  const form = JSON.stringify([name, fields]);
  const commandId = unanswered.get(form) ?? newId();
  unanswered.set(form, commandId);
  try {
    const outcome = await requestJson<OutcomeOf<Name>>(`/v1/commands/${name}`, {
      body: { ...fields, commandId },
    });
    unanswered.delete(form);
    return outcome;
  } catch (failure) {
    if (failure instanceof Refused) unanswered.delete(form);
    throw failure;
  }
}

/** An import needs no commandId: Scorebook knows a file that it has seen. */
export function upload<Name extends 'ImportGameFile' | 'ImportResultSheet'>(
  name: Name,
  file: File,
  fields: Partial<Schemas[Name]>,
): Promise<OutcomeOf<Name>> {
  const body = new FormData();
  for (const [field, value] of Object.entries(
    fields as Record<string, string | number | boolean | undefined>,
  ))
    if (value !== undefined) body.append(field, String(value));
  body.append('file', file);
  return requestJson(`/v1/commands/${name}`, { body, patienceMs: 180_000 });
}
