export { LIMITS } from '@limits';
export * from '@sentence';

/** Stands in for the server's class, which needs Node.js, where a pad uses its sport's rules. */
export class Refusal extends Error {
  static impossible = (_code: string, detail: string) => new Refusal(detail);
  static tooLarge = (detail: string) => new Refusal(detail);
}
