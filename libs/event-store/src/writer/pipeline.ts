import type { Connection } from '@scorebook/database';

/**
 * Queries that are sent without waiting for their answers. A connection keeps their order, and after one fails the
 * rest of its transaction fail too, so only the first failure tells the cause.
 */
export class Pipeline {
  private readonly failures: Promise<{ error: unknown } | undefined>[] = [];

  /** Those that are made before any answer is needed leave in one packet, and this tells when they have. */
  readonly sent: Promise<void>;

  constructor({ connection: { stream } }: Connection) {
    stream.cork();
    this.sent = new Promise((resolve) => process.nextTick(() => resolve(stream.uncork())));
  }

  add(query: Promise<unknown>): void {
    this.failures.push(
      query.then(
        () => undefined,
        (error: unknown) => ({ error }),
      ),
    );
  }

  /** Waits for them all. */
  async finish(): Promise<void> {
    const first = (await Promise.all(this.failures)).find(Boolean);
    if (first) throw first.error;
  }
}
