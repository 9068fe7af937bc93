import type { PrismaClient, Queryable } from '@scorebook/database';
import { Refusal } from '@scorebook/refusal';
import type { Aggregate, Event, KnownStream, Stream } from '../aggregate';
import { readStreamIds } from './reading';

/** The record book as a query or a command sees it. */
export abstract class Records {
  abstract readonly sql: Queryable;
  /** For reading the tables. Absent inside the writer's transaction, which it could not see. */
  abstract readonly prisma: PrismaClient | undefined;

  /** Leaves out the ids that nothing has. */
  abstract load(ids: readonly string[]): Promise<ReadonlyMap<string, KnownStream>>;
  /** The stream that holds each of these, for those that one does. */
  abstract holdersOf(ids: readonly string[]): Promise<ReadonlyMap<string, string>>;

  abstract recall(key: string): unknown;
  abstract remember(key: string, value: object): void;

  async getAll<State, E extends Event>(
    aggregate: Aggregate<State, E>,
    ids: readonly string[],
  ): Promise<Stream<State>[]> {
    const loaded = await this.load(ids);
    return ids.map((id) => streamOf(aggregate, id, loaded.get(id)));
  }

  /** Every stream that began with an event of this type, oldest first. In a unit of work, only what is flushed. */
  async allBegunWith<State, E extends Event>(
    aggregate: Aggregate<State, E>,
    type: E['type'],
  ): Promise<Stream<State>[]> {
    const ids = await readStreamIds(this.sql, type);
    const loaded = await this.load(ids);
    // Records of an earlier moment lack the later streams.
    return ids.filter((id) => loaded.has(id)).map((id) => streamOf(aggregate, id, loaded.get(id)));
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
    throw Refusal.notFound(`There is no ${aggregate.noun} with the id ${id}.`);
  return known.stream as Stream<State>;
}

/**
 * Results of one kind of look-up, kept with the records. The writer keeps them between transactions, and its
 * `sql` lags behind the commands in hand, so a command that changes a result must `set` the new one.
 */
export class Memo<T extends object> {
  constructor(private readonly kind: string) {}

  get(records: Records, key: string): T | undefined {
    return records.recall(`${this.kind}:${key}`) as T | undefined;
  }

  set(records: Records, key: string, value: T): T {
    records.remember(`${this.kind}:${key}`, value);
    return value;
  }
}
