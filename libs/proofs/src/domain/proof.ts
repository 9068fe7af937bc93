// C2SP's tlog-proof. Its extra data is the leaf, which is an event's hash.

import { type Cryptography, type Hex, fromBase64, toBase64 } from './bytes';
import { type Verifier, openCheckpoint } from './checkpoint';
import { includes } from './tree';

const PROOF = /^c2sp\.org\/tlog-proof@v1\n(?:extra (\S*)\n)?index (0|[1-9]\d{0,14})\n((?:\S+\n)*)\n(.*)$/s;

/** An event, as a command's receipt gives it. */
export interface Receipt {
  position: number;
  hash: Hex;
}

export const writeHashes = (hashes: readonly Hex[]): string =>
  hashes.map((hash) => `${toBase64(hash)}\n`).join('');

/** Nothing unless every line is a hash. */
export function readHashes(text: string): Hex[] | undefined {
  const hashes = (text.match(/.+/g) ?? []).map((line) => fromBase64(line) ?? '');
  return hashes.every((hash) => hash.length === 64) ? hashes : undefined;
}

export const writeProof = ({ position, hash }: Receipt, path: readonly Hex[], checkpoint: string): string =>
  `c2sp.org/tlog-proof@v1\nextra ${toBase64(hash)}\nindex ${position - 1}\n${writeHashes(path)}\n${checkpoint}`;

/** The event that it proves, and the size of the log that holds it; or why it proves nothing. */
export function checkProof(
  text: string,
  verifier: Verifier,
  cryptography: Cryptography,
  receipt?: Receipt,
): { proved: Receipt; size: number } | { fault: string } {
  const [, extra, index, lines = '', note = ''] = PROOF.exec(text) ?? [];
  const path = readHashes(lines);
  const hash = extra === undefined ? receipt?.hash : fromBase64(extra);
  if (index === undefined || !path) return { fault: 'This is not a tlog-proof, or it is damaged.' };
  if (!hash) return { fault: "The proof does not hold its event's hash, so it needs the receipt." };
  const tree = openCheckpoint(note, verifier, cryptography);
  if (!tree) return { fault: "The proof's checkpoint is not signed by that key." };
  if (!includes(tree, Number(index), hash, path, cryptography.sha256))
    return { fault: "The proof's hashes do not lead from its event to its checkpoint." };
  const position = Number(index) + 1;
  if (receipt && (receipt.position !== position || receipt.hash !== hash))
    return { fault: `The proof is of ${position}:${hash}, not of that receipt.` };
  return { proved: { position, hash }, size: tree.size };
}
