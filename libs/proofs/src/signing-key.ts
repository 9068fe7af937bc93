import { randomBytes } from 'node:crypto';
import type { Queryable, SigningKeyModel } from '@scorebook/database';
import type { Section } from '@scorebook/event-store';
import { newKeyPair, sha256 } from './cryptography';
import { type Verifier, verifierOf } from './domain';

export const SIGNING_KEY: Section = {
  section: 'signing-key',
  table: 'internal.signing_key',
  order: 'id',
  changesWithoutEvents: true,
  // A browser's visit to an empty record book is enough to make a key.
  beforeRestore: 'DELETE FROM internal.signing_key; DELETE FROM internal.last_signed',
};

export async function findKey(sql: Queryable): Promise<SigningKeyModel | undefined> {
  return (await sql.query<SigningKeyModel>({ name: 'signing key', text: `TABLE ${SIGNING_KEY.table}` }))
    .rows[0];
}

/** Makes it if there is none. Of two servers that do so at once, both get the first's. */
export async function keyOf(sql: Queryable): Promise<SigningKeyModel> {
  const key = await findKey(sql);
  if (key) return key;
  const { public_key, private_key } = newKeyPair();
  await sql.query(`INSERT INTO ${SIGNING_KEY.table} VALUES (1, $1, $2, $3) ON CONFLICT DO NOTHING`, [
    `scorebook/${randomBytes(8).toString('hex')}`,
    public_key,
    private_key,
  ]);
  return keyOf(sql);
}

export const verifierFor = ({ origin, public_key }: SigningKeyModel): Verifier =>
  verifierOf(origin, public_key, sha256);
