// C2SP's signed-note and tlog-checkpoint. The origin of the log is also the name of its key.

import { type Cryptography, type Hex, type Sha256, fromBase64, toBase64, utf8 } from './bytes';
import type { Tree } from './tree';

const ED25519 = '01';
const KEY_ID_DIGITS = 8;
const SIGNATURE_DIGITS = 128;
const MOST_SIGNATURES = 100;

/** Three lines and any extension lines, a blank one, and the signatures. */
const CHECKPOINT = /^(([^\n]+)\n(0|[1-9]\d{0,14})\n(\S{44})\n(?:[^\n]+\n)*)\n((?:— [^\s+]+ \S+\n)+)$/u;

export interface Verifier {
  name: string;
  id: Hex;
  publicKey: Hex;
}

export function verifierOf(name: string, publicKey: Hex, sha256: Sha256): Verifier {
  return { name, publicKey, id: sha256(utf8(`${name}\n`) + ED25519 + publicKey).slice(0, KEY_ID_DIGITS) };
}

export const writeVerifier = ({ name, id, publicKey }: Verifier): string =>
  `${name}+${id}+${toBase64(ED25519 + publicKey)}`;

/** Nothing unless it is an Ed25519 verifier key with its own id. */
export function readVerifier(text: string, sha256: Sha256): Verifier | undefined {
  const [, name = '', key = ''] = /^([^\s+]+)\+[0-9a-f]{8}\+(\S{44})$/.exec(text.trim()) ?? [];
  const verifier = verifierOf(name, fromBase64(key)?.slice(ED25519.length) ?? '', sha256);
  return writeVerifier(verifier) === text.trim() ? verifier : undefined;
}

export function signCheckpoint(
  { size, root }: Tree,
  { name, id }: Verifier,
  sign: (message: Hex) => Hex,
): string {
  const text = `${name}\n${size}\n${toBase64(root)}\n`;
  return `${text}\n— ${name} ${toBase64(id + sign(utf8(text)))}\n`;
}

/** Whether it has the form of a checkpoint, whoever signed it. */
export const isCheckpoint = (note: string): boolean => CHECKPOINT.test(note);

/** The tree, if the note is a checkpoint of that key's log and signed by it. Others' signatures are passed over. */
export function openCheckpoint(
  note: string,
  verifier: Verifier,
  cryptography: Cryptography,
): Tree | undefined {
  const [, text = '', origin, size, base64 = '', signatures = ''] = CHECKPOINT.exec(note) ?? [];
  const lines = signatures.split('\n').slice(0, -1);
  const root = fromBase64(base64);
  if (origin !== verifier.name || root?.length !== 64 || lines.length > MOST_SIGNATURES) return undefined;
  const own = lines.flatMap((line) => {
    const [, name, signed = ''] = line.split(' ');
    const bytes = fromBase64(signed);
    return name === verifier.name && bytes?.startsWith(verifier.id) ? bytes.slice(KEY_ID_DIGITS) : [];
  });
  const isSound = (signature: Hex) =>
    signature.length === SIGNATURE_DIGITS && cryptography.isSigned(signature, utf8(text), verifier.publicKey);
  return own.length > 0 && own.every(isSound) ? { size: Number(size), root } : undefined;
}
