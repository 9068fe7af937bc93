import { hash } from 'node:crypto';
import type { Queryable, ReceiptModel, RowOf } from '@scorebook/database';
import { Refusal } from '@scorebook/refusal';
import type { SideTable } from '../log/look-ups';
import type { Command } from './command';

export const RECEIPTS: SideTable = { name: 'internal.receipts', by: [] };

export type StoredReceipt = Omit<RowOf<ReceiptModel>, 'outcome'> & { outcome: object };

/** How a command that has a `commandId`, or is in a batch with a key, is recognised when it comes again. */
export type Identity = Pick<StoredReceipt, 'id' | 'command' | 'request_digest'>;

export interface PlaceInBatch {
  key: string;
  index: number;
}

export function identityOf(command: Command, place?: PlaceInBatch): Identity | undefined {
  const given = command.commandId ?? (place && `${place.key}#${place.index}`);
  if (given === undefined || command.isDryRun) return undefined;
  // The nth command of the batch K is not the command whose own id is `K#n`. No id holds a line break.
  const whose = /#\d+$/.test(given) ? (command.commandId === undefined ? '\nbatch' : '\nown') : '';
  return {
    // A digest, since a client's own id could hold a name.
    id: hash('sha256', `${command.author.name}\n${given}${whose}`, 'base64url'),
    command: command.constructor.name,
    request_digest: hash('sha256', canonical(command), 'base64url'),
  };
}

const NOT_THE_REQUEST = new Set(['commandId', 'expectedVersion', 'expectedPlayVersion', 'accept']);

/** The same text for the same request, whatever the order of its fields. Stored digests depend on it. */
function canonical(value: unknown): string {
  if (value instanceof Uint8Array) return JSON.stringify(Buffer.from(value).toString('base64'));
  if (Array.isArray(value)) return `[${value.map(canonical).join()}]`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const fields: string[] = [];
  for (const name of Object.keys(value)) {
    const field = value[name as keyof object] as unknown;
    if (field !== undefined && !NOT_THE_REQUEST.has(name)) fields.push(`${name}:${canonical(field)}`);
  }
  return `{${fields.sort().join()}}`;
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
    text: `SELECT * FROM ${RECEIPTS.name} WHERE id = ANY ($1)`,
    values: [ids],
  });
  return new Map(rows.map((receipt) => [receipt.id, receipt]));
}

/**
 * A name could be guessed against a request's digest. Without one, a repeat is known by its id and command alone.
 * Any imported file may hold the name, in a title or a skipped row, so every import loses its digest.
 */
export async function blankDigests(sql: Queryable, playerIds: string[], imports: string[]): Promise<void> {
  await sql.query(
    `UPDATE ${RECEIPTS.name} SET request_digest = NULL
     WHERE request_digest IS NOT NULL AND (player_ids && $1::uuid[] OR command = ANY ($2))`,
    [playerIds, imports],
  );
}

/** Makes the receipts that mention any of these players mention another too. */
export async function shareMentions(sql: Queryable, playerIds: string[], withId: string): Promise<void> {
  const text = `UPDATE ${RECEIPTS.name} SET player_ids = player_ids || $2::uuid WHERE player_ids && $1::uuid[]`;
  await sql.query(text, [playerIds, withId]);
}
