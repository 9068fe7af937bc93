/** Bytes in lower-case hexadecimal, which join with + and compare with ===. */
export type Hex = string;

export type Sha256 = (bytes: Hex) => Hex;

/** What a server or a browser has to supply. */
export interface Cryptography {
  sha256: Sha256;
  /** Whether it is an Ed25519 signature of the message by that key. */
  isSigned(signature: Hex, message: Hex, publicKey: Hex): boolean;
}

const BASE64 = /^([A-Za-z\d+/]{4})*([A-Za-z\d+/]{2}==|[A-Za-z\d+/]{3}=)?$/;

const hexOf = (bytes: Iterable<number>): Hex =>
  Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');

export const utf8 = (text: string): Hex => hexOf(new TextEncoder().encode(text));

export const toBase64 = (bytes: Hex): string =>
  btoa(bytes.replace(/../g, (byte) => String.fromCharCode(parseInt(byte, 16))));

/** Nothing unless it is the one standard spelling of some bytes. */
export function fromBase64(text: string): Hex | undefined {
  const bytes = BASE64.test(text) ? hexOf(Array.from(atob(text), (byte) => byte.charCodeAt(0))) : undefined;
  return bytes !== undefined && toBase64(bytes) === text ? bytes : undefined;
}
