import type { Database, PrismaClient, Queryable } from '@scorebook/database';
import type { KnownStream } from '../aggregate';
import type { Row } from '../projections/projection';
import type { Registry } from '../registry';
import { type SideTable, readRowsWith } from './look-ups';
import { type Moment, readStreams } from './reading';
import { Records } from './records';

/** What the database holds, for one request: each stream is replayed once, up to the moment. */
export class StoredRecords extends Records {
  private readonly streams = new Map<string, KnownStream>();
  private known?: ReadonlyMap<string, KnownStream>;

  /** `database` is left out when `sql` is in a transaction. */
  constructor(
    readonly registry: Registry,
    readonly sql: Queryable,
    private readonly database?: Database,
    private readonly until: Moment = {},
  ) {
    super();
  }

  get prisma(): PrismaClient | undefined {
    return this.database?.prisma;
  }

  /** Spares replaying these, which are as the log has them. */
  knowing(streams: ReadonlyMap<string, KnownStream>): this {
    this.known = streams;
    return this;
  }

  async load(ids: readonly string[]): Promise<Map<string, KnownStream>> {
    for (const id of ids) {
      const known = this.known?.get(id);
      if (known) this.streams.set(id, known);
    }
    const missing = ids.filter((id) => !this.streams.has(id));
    if (missing.length === 0) return this.streams;
    for (const [id, known] of this.registry.replay(await readStreams(this.sql, missing, this.until)))
      this.streams.set(id, known);
    return this.streams;
  }

  async rowsWith<R extends Row>(
    table: SideTable<R>,
    column: string,
    values: readonly string[],
  ): Promise<R[]> {
    return [...(await readRowsWith(this.sql, table.name, column, values)).values()].flat() as R[];
  }
}
