import { hash } from 'node:crypto';
import type { Queryable, ReceiptModel, RowOf } from '@scorebook/database';
import { Refusal } from '@scorebook/refusal';
import type { Command } from './command';

export const RECEIPTS = 'internal.receipts';

export type StoredReceipt = Omit<RowOf<ReceiptModel>, 'outcome'> & { outcome: object };

/** How a command that has a `commandId`, or is in a batch with a key, is recognised when it comes again. */
export type Identity = Pick<StoredReceipt, 'id' | 'command' | 'request_digest'> & {
  /** The id that the first release gave it, when the nth command of the batch K was the same as the command `K#n`. */
  formerId?: string;
};

export interface PlaceInBatch {
  key: string;
  index: number;
}

export function identityOf(command: Command, place?: PlaceInBatch): Identity | undefined {
  const given = command.commandId ?? (place && `${place.key}#${place.index}`);
  if (given === undefined || command.isDryRun) return undefined;
  // A digest, since a client's own id could hold a name. No id holds a line break.
  const digest = (suffix = '') => hash('sha256', `${command.author.name}\n${given}${suffix}`, 'base64url');
  const couldCollide = /#\d+$/.test(given);
  return {
    id: couldCollide ? digest(command.commandId === undefined ? '\nbatch' : '\nown') : digest(),
    formerId: couldCollide ? digest() : undefined,
    command: command.constructor.name,
    request_digest: hash('sha256', canonical(command), 'base64url'),
  };
}

/** Gives its former id back to each command that has a receipt under it. No new receipt ever takes one. */
export async function recallFormerIds(from: Queryable, identities: (Identity | undefined)[]): Promise<void> {
  const stored = await readReceipts(
    from,
    identities.flatMap((identity) => identity?.formerId ?? []),
  );
  for (const identity of identities)
    if (identity?.formerId !== undefined && stored.has(identity.formerId)) identity.id = identity.formerId;
}

/** The same text for the same request, whatever the order of its fields. Stored digests depend on it. */
function canonical(value: unknown): string {
  if (value instanceof Uint8Array) return JSON.stringify(Buffer.from(value).toString('base64'));
  if (Array.isArray(value)) return `[${value.map(canonical).join()}]`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const fields = Object.entries(value).filter(
    ([name, field]) => field !== undefined && name !== 'commandId' && name !== 'expectedVersion',
  );
  return `{${fields
    .map(([name, field]) => `${name}:${canonical(field)}`)
    .sort()
    .join()}}`;
}

export function checkRepeat(first: StoredReceipt, again: Identity): void {
  const sameBody = first.request_digest === null || first.request_digest === again.request_digest;
  if (first.command === again.command && sameBody) return;
  const used = first.command === again.command ? `a ${first.command} with another body` : first.command;
  throw Refusal.impossible(
    'idempotency-key-reused',
    `This commandId or Idempotency-Key was already used for ${used}. Give each command its own.`,
  );
}

export async function readReceipts(from: Queryable, ids: string[]): Promise<Map<string, StoredReceipt>> {
  if (ids.length === 0) return new Map();
  const { rows } = await from.query<StoredReceipt>({
    name: 'receipts',
    text: `SELECT * FROM ${RECEIPTS} WHERE id = ANY ($1)`,
    values: [ids],
  });
  return new Map(rows.map((receipt) => [receipt.id, receipt]));
}

/**
 * A name could be guessed against a request's digest. Without one, a repeat is known by its id and command alone.
 * Any imported file may hold the name, in a title or a skipped row, so every import loses its digest.
 */
export async function blankDigests(sql: Queryable, playerIds: string[]): Promise<void> {
  await sql.query(
    `UPDATE ${RECEIPTS} SET request_digest = NULL
     WHERE request_digest IS NOT NULL AND (player_ids && $1::uuid[] OR command LIKE 'Import%')`,
    [playerIds],
  );
}

/** Makes the receipts that mention any of these players mention another too. */
export async function shareMentions(sql: Queryable, playerIds: string[], withId: string): Promise<void> {
  const text = `UPDATE ${RECEIPTS} SET player_ids = player_ids || $2::uuid WHERE player_ids && $1::uuid[]`;
  await sql.query(text, [playerIds, withId]);
}
