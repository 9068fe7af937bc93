import { cryptography, newKeyPair, sha256, signWith } from '../cryptography';
import { openCheckpoint, readVerifier, signCheckpoint, verifierOf, writeVerifier } from './checkpoint';

const TREE = { size: 5, root: sha256('') };

function signer() {
  const pair = newKeyPair();
  const verifier = verifierOf('scorebook/test', pair.public_key, sha256);
  return { verifier, note: signCheckpoint(TREE, verifier, (message) => signWith(pair, message)) };
}

const [{ verifier, note }, other] = [signer(), signer()];

it("reads and writes the verifier key of Go's sumdb/note example", () => {
  const key = 'PeterNeumann+c74f20a3+ARpc2QcUPDhMQegwxbzhKqiBfsVkmqq/LDE4izWy10TW';
  expect(writeVerifier(readVerifier(`${key}\n`, sha256))).toBe(key);
  for (const wrong of [key.replace('c74f', 'c74e'), key.replace('Peter', 'Petra'), key.slice(0, -1), ''])
    expect(readVerifier(wrong, sha256)).toBeUndefined();
});

it("opens a checkpoint, passing over others' signatures", () => {
  const cosigned = note + other.note.split('\n\n')[1];
  expect(openCheckpoint(cosigned, verifier, cryptography)).toEqual(TREE);
});

it.each([
  ['another key', other.note],
  ['another size', note.replace('\n5\n', '\n6\n')],
  ['an added line', note.replace('\n\n', '\nmore\n\n')],
  ['no signature', `${note.split('\n\n')[0]}\n\n`],
  ['a short signature', note.replace(/.{8}\n$/, '\n')],
])('does not open one with %s', (_what, text) => {
  expect(openCheckpoint(text, verifier, cryptography)).toBeUndefined();
});
