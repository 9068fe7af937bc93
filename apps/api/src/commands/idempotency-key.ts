import type { IncomingHttpHeaders } from 'node:http';
import { asFields } from '@scorebook/fields';
import { Refusal } from '@scorebook/refusal';

/** The header's standard has it quoted; most clients send it bare. */
export function idempotencyKeyIn(headers: IncomingHttpHeaders): string | undefined {
  const header = headers['idempotency-key'];
  if (typeof header !== 'string') return undefined;
  const key = /^"(.*)"$/.exec(header)?.[1]?.replace(/\\(["\\])/g, '$1') ?? header;
  if (key.trim() !== '') return key;
  throw Refusal.malformed({ field: 'Idempotency-Key', message: 'Idempotency-Key must not be empty.' });
}

export function withCommandId(body: unknown, headers: IncomingHttpHeaders): unknown {
  const commandId = idempotencyKeyIn(headers);
  if (commandId === undefined) return body;
  const fields = asFields(body);
  if (fields.commandId === undefined || fields.commandId === commandId) return { commandId, ...fields };
  throw Refusal.malformed({
    field: 'commandId',
    message: 'commandId and the Idempotency-Key header are the same thing, but they differ.',
  });
}
