import { isCheckpoint, openCheckpoint, readVerifier } from '@proofs/checkpoint';
import { checkProof } from '@proofs/proof';
import { ALARMS, witness } from '@proofs/witness';
import { Unanswered } from '../api/failures';
import { counted, figure } from '../widgets/wording';
import { ask, cryptography } from './witness';

/** Paper, mail and keyboards change the spacing and the dash, and wrap the signature, which is over the original. */
function asSigned(text: string): string {
  const [body = '', ...signatures] = text
    .trim()
    .replace(/[^\S\n]*\n[^\S\n]*/g, '\n')
    .split(/\n+\p{Pd}+ /u);
  const lines = signatures.map((line) => {
    const [name = '', ...wrapped] = line.split(/\s+/);
    return `— ${name} ${wrapped.join('')}\n`;
  });
  return `${body}\n\n${lines.join('')}`;
}

/** Says that the record still holds all that a checkpoint or a proof stands for, or fails with why not. */
export async function checkKept(pasted: string, key: string): Promise<string> {
  const text = asSigned(pasted);
  const verifier = readVerifier(key, cryptography.sha256);
  if (!verifier) throw new Unanswered();
  const proof = text.startsWith('c2sp.org/') ? checkProof(text, verifier, cryptography) : undefined;
  if (proof && 'fault' in proof) throw new Error(proof.fault);
  const checkpoint = proof ? text.slice(text.indexOf('\n\n') + 2) : text;
  if (!isCheckpoint(checkpoint))
    throw new Error('That is not a whole checkpoint or proof. Copy all its lines.');
  const tree = openCheckpoint(checkpoint, verifier, cryptography);
  if (!tree) throw new Error("This record's key did not sign that. It is mistyped, or is of another record.");

  const finding = await witness({ key, checkpoint }, ask, cryptography);
  if (finding.outcome === 'unanswered') throw new Unanswered();
  if (finding.outcome === 'alarm') throw new Error(ALARMS[finding.alarm]);
  return proof
    ? `Event ${figure(proof.proved.position)} was signed, and is still in the record.`
    : `The record still begins with those ${counted(tree.size, 'event')}, unchanged.`;
}
