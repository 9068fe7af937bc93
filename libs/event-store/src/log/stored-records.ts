import type { Database, PrismaClient, Queryable } from '@scorebook/database';
import type { KnownStream } from '../aggregate';
import type { Registry } from '../registry';
import { type Moment, readStreams } from './reading';
import { Records } from './records';

/** What the database holds, for one request: each stream is replayed once, up to the moment. */
export class StoredRecords extends Records {
  private readonly streams = new Map<string, KnownStream>();
  private readonly memos = new Map<string, object>();

  /** `database` is left out when `sql` is in a transaction. */
  constructor(
    private readonly registry: Registry,
    readonly sql: Queryable,
    private readonly database?: Database,
    private readonly until: Moment = {},
  ) {
    super();
  }

  get prisma(): PrismaClient | undefined {
    return this.database?.prisma;
  }

  async load(ids: readonly string[]): Promise<Map<string, KnownStream>> {
    const missing = ids.filter((id) => !this.streams.has(id));
    if (missing.length === 0) return this.streams;
    for (const [id, known] of this.registry.replay(await readStreams(this.sql, missing, this.until)))
      this.streams.set(id, known);
    return this.streams;
  }

  holdersOf(ids: readonly string[]): Promise<ReadonlyMap<string, string>> {
    return this.registry.findHolders(ids, this);
  }

  recall(key: string): unknown {
    return this.memos.get(key);
  }

  remember(key: string, value: object): void {
    this.memos.set(key, value);
  }
}
