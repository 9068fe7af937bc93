import type { Cryptography } from './bytes';
import { isCheckpoint, openCheckpoint, readVerifier } from './checkpoint';
import { readHashes } from './proof';
import { extendsTree } from './tree';

/** What a witness keeps from one look to the next. */
export interface Kept {
  key: string;
  checkpoint: string;
}

/** GETs a path of the server, like `/v1/audit/key`. */
export type Ask = (path: string) => Promise<{ status: number; text: string }>;

export const ALARMS = {
  shrank: 'The record has gone back: it is shorter than it was.',
  forked: 'The record has been rewritten: it no longer begins with what it held before.',
  'other-key': 'The record is not signed by the key that signed it before.',
  inconsistent: 'The server itself reports that its record has been cut or rewritten.',
} as const;

export type Finding =
  | { outcome: 'sound'; keep: Kept; size: number }
  /** `seen` is the server's checkpoint, if it gave one. */
  | { outcome: 'alarm'; alarm: keyof typeof ALARMS; seen?: string }
  /** Nothing was learnt, for better or worse. */
  | { outcome: 'unanswered'; why: string };

class Unanswered extends Error {}
class Inconsistent extends Error {}

/** Whether it is something that a witness could have kept. Anything else would raise a false alarm. */
export function isKept(value: unknown, cryptography: Cryptography): value is Kept {
  const { key, checkpoint } = (value ?? {}) as Partial<Record<keyof Kept, unknown>>;
  if (typeof key !== 'string' || typeof checkpoint !== 'string') return false;
  const verifier = readVerifier(key, cryptography.sha256);
  return verifier !== undefined && openCheckpoint(checkpoint, verifier, cryptography) !== undefined;
}

/** Checks that the log has only grown since what was kept. The first look takes the server's key on trust. */
export async function witness(
  kept: Kept | undefined,
  ask: Ask,
  cryptography: Cryptography,
): Promise<Finding> {
  try {
    return await look(kept, (route) => textOf(`/v1/audit/${route}`, ask), cryptography);
  } catch (error) {
    if (error instanceof Inconsistent) return { outcome: 'alarm', alarm: 'inconsistent' };
    if (error instanceof Unanswered) return { outcome: 'unanswered', why: error.message };
    throw error;
  }
}

async function look(
  kept: Kept | undefined,
  get: (route: string) => Promise<string>,
  cryptography: Cryptography,
): Promise<Finding> {
  const { sha256 } = cryptography;
  const key = kept?.key ?? (await get('key')).trim();
  const [verifier, seen] = [readVerifier(key, sha256), await get('signed-checkpoint')];
  // Such as a Wi-Fi network's sign-in page.
  if (!verifier || !isCheckpoint(seen)) throw new Unanswered('what answered is not Scorebook');
  const now = openCheckpoint(seen, verifier, cryptography);
  const before = kept ? openCheckpoint(kept.checkpoint, verifier, cryptography) : now;
  if (!now || !before) return { outcome: 'alarm', alarm: 'other-key', seen };
  if (now.size < before.size) return { outcome: 'alarm', alarm: 'shrank', seen };

  const needsProof = before.size > 0 && before.size < now.size;
  const proof = needsProof ? readHashes(await get(`consistency?from=${before.size}&to=${now.size}`)) : [];
  if (!proof) throw new Unanswered('what answered is not Scorebook');
  return extendsTree(now, before, proof, sha256)
    ? { outcome: 'sound', keep: { key, checkpoint: seen }, size: now.size }
    : { outcome: 'alarm', alarm: 'forked', seen };
}

async function textOf(path: string, ask: Ask): Promise<string> {
  const { status, text } = await ask(path).catch((error: unknown) => {
    throw new Unanswered(error instanceof Error ? error.message : String(error));
  });
  if (status === 200) return text;
  if (status === 409 && text.includes('log-inconsistent')) throw new Inconsistent();
  throw new Unanswered(status === 401 ? 'it needs a key that it knows' : `it answered ${status}`);
}
