import { hashes, verify } from '@noble/ed25519';
import { sha256, sha512 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import type { Cryptography } from '@proofs/bytes';
import { type Ask, isKept, witness } from '@proofs/witness';
import { within } from '../api/client';
import { key } from '../session/key';
import type { Witnessed } from './state';

/** The first checkpoint of a long log takes some seconds. */
const PATIENCE_MS = 50_000;

// A page on plain HTTP has no WebCrypto.
hashes.sha512 = sha512;

export const cryptography: Cryptography = {
  sha256: (bytes) => bytesToHex(sha256(hexToBytes(bytes))),
  isSigned: (signature, message, publicKey) =>
    verify(hexToBytes(signature), hexToBytes(message), hexToBytes(publicKey), { zip215: false }),
};

export const ask: Ask = async (path) => {
  const held = key.peek();
  const headers = held ? { authorization: `Bearer ${held}` } : undefined;
  const response = await fetch(path, { headers, cache: 'no-store', signal: within(PATIENCE_MS) });
  return { status: response.status, text: await response.text() };
};

/** Gives what there is to remember of it. */
export async function look({ kept, alarm }: Witnessed): Promise<Witnessed> {
  const finding = await witness(isKept(kept, cryptography) ? kept : undefined, ask, cryptography);
  if (finding.outcome === 'sound')
    return { kept: finding.keep, checkedAt: new Date().toISOString(), alarm: undefined };
  // A server that goes on reporting its own fault has been heard.
  if (finding.outcome === 'unanswered' || (!finding.seen && finding.alarm === alarm?.kind)) return {};
  return { alarm: { kind: finding.alarm, seen: finding.seen } };
}
