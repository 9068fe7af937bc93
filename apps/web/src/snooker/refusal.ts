export { LIMITS } from '@limits';

/** Stands in for the server's class, which needs Node.js, where the pad uses snooker's rules. */
export class Refusal extends Error {
  static impossible = (_code: string, detail: string) => new Refusal(detail);
}
