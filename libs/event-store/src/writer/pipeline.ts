/**
 * A transaction's queries that are sent without waiting for their answers. A connection keeps their order, and after
 * one fails all that follow fail too, so only the first failure tells the cause.
 */
export class Pipeline {
  private failure: Promise<{ error: unknown } | undefined> = Promise.resolve(undefined);

  add(query: Promise<unknown>): void {
    const own = query.then(
      () => undefined,
      (error: unknown) => ({ error }),
    );
    this.failure = this.failure.then((earlier) => earlier ?? own);
  }

  /** Waits for all that were added so far. */
  async finish(): Promise<void> {
    const first = await this.failure;
    if (first) throw first.error;
  }
}
