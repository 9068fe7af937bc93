import type { PrismaClient, Queryable } from '@scorebook/database';
import { Refusal, say, withTheId } from '@scorebook/refusal';
import type { Aggregate, Event, KnownStream, Stream } from '../aggregate';
import type { Row } from '../projections/table';
import type { ReplayedEntry } from './chain';
import type { SideTable } from './look-ups';
import { STREAM_KEYS, readIdsBetween } from './stream-keys';

/** As much of the registry as records need. */
interface Definitions {
  definitionOf(aggregate: Aggregate): { keysOf?: (state: unknown) => string[] };
  apply(entry: ReplayedEntry, before?: KnownStream): KnownStream & { event: Event };
  findHolders(ids: readonly string[], records: Records): Promise<ReadonlyMap<string, string>>;
}

/** The record book as a query or a command sees it. */
export abstract class Records {
  abstract readonly registry: Definitions;
  /** For the tables. Only exclusive work has it, and it shows all that has been decided so far. */
  abstract readonly sql: Queryable;
  /** For reading the tables. Absent inside the writer's transaction, which it could not see. */
  abstract readonly prisma: PrismaClient | undefined;

  /** Leaves out the ids that nothing has. */
  abstract load(ids: readonly string[]): Promise<ReadonlyMap<string, KnownStream>>;
  /** The rows of a table beside the log that have one of these values. */
  abstract rowsWith<R extends Row>(
    table: SideTable<R>,
    column: string,
    values: readonly string[],
  ): Promise<R[]>;

  /** The stream that holds each of these, for those that one does. */
  holdersOf(ids: readonly string[]): Promise<ReadonlyMap<string, string>> {
    return this.registry.findHolders(ids, this);
  }

  async getAll<State, E extends Event>(
    aggregate: Aggregate<State, E>,
    ids: readonly string[],
  ): Promise<Stream<State>[]> {
    const loaded = await this.load(ids);
    return ids.map((id) => streamOf(aggregate, id, loaded.get(id)));
  }

  /** The streams that have any of these keys, in no order. The index finds them, and each confirms it itself. */
  async find<State, E extends Event>(
    aggregate: Aggregate<State, E>,
    keys: readonly string[],
  ): Promise<Stream<State>[]> {
    const ids = await this.idsUnder(keys);
    if (ids.length === 0) return [];
    const [loaded, wanted] = [await this.load(ids), new Set(keys)];
    const { keysOf } = this.registry.definitionOf(aggregate);
    return ids.flatMap((id) => {
      const known = loaded.get(id);
      const hasKey =
        known?.aggregate === aggregate && keysOf?.(known.stream.state).some((key) => wanted.has(key));
      return hasKey ? (known.stream as Stream<State>) : [];
    });
  }

  /** What `find` would load. One of them may no longer have the key. */
  async idsUnder(keys: readonly string[]): Promise<string[]> {
    return [...new Set((await this.rowsWith(STREAM_KEYS, 'key', keys)).map((row) => row.stream_id))];
  }

  /** The streams with a key from `first` to the last that begins with `last`. It uses `sql`. */
  idsBetween(first: string, last = first): Promise<string[]> {
    return readIdsBetween(this.sql, first, last);
  }

  async get<State, E extends Event>(aggregate: Aggregate<State, E>, id: string): Promise<Stream<State>> {
    return streamOf(aggregate, id, (await this.load([id])).get(id));
  }
}

function streamOf<State, E extends Event>(
  aggregate: Aggregate<State, E>,
  id: string,
  known?: KnownStream,
): Stream<State> {
  if (known?.aggregate !== aggregate)
    throw Refusal.notFound(say`There is no ${aggregate.noun} ${withTheId(id)}.`);
  return known.stream as Stream<State>;
}
