import { createPrivateKey, createPublicKey, generateKeyPairSync, hash, sign, verify } from 'node:crypto';
import type { Cryptography, Hex } from './domain';

export interface KeyPair {
  public_key: Hex;
  private_key: Hex;
}

const bytesOf = (hex: Hex) => Buffer.from(hex, 'hex');

const asJwk = (publicKey: Hex, privateKey?: Hex) => ({
  format: 'jwk' as const,
  key: {
    kty: 'OKP',
    crv: 'Ed25519',
    x: bytesOf(publicKey).toString('base64url'),
    d: privateKey && bytesOf(privateKey).toString('base64url'),
  },
});

export const sha256 = (bytes: Hex): Hex => hash('sha256', bytesOf(bytes));

export const cryptography: Cryptography = {
  sha256,
  isSigned: (signature, message, publicKey) =>
    verify(null, bytesOf(message), createPublicKey(asJwk(publicKey)), bytesOf(signature)),
};

export function newKeyPair(): KeyPair {
  // Both of these encodings end with the key's own 32 bytes.
  const { publicKey, privateKey } = generateKeyPairSync('ed25519', {
    publicKeyEncoding: { type: 'spki', format: 'der' },
    privateKeyEncoding: { type: 'pkcs8', format: 'der' },
  });
  return {
    public_key: publicKey.subarray(-32).toString('hex'),
    private_key: privateKey.subarray(-32).toString('hex'),
  };
}

export const signWith = ({ public_key, private_key }: KeyPair, message: Hex): Hex =>
  sign(null, bytesOf(message), createPrivateKey(asJwk(public_key, private_key))).toString('hex');
