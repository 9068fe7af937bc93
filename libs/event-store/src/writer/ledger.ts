import { randomUUID } from 'node:crypto';
import type { Author } from '@scorebook/access';
import type { Queryable } from '@scorebook/database';
import { Refusal } from '@scorebook/refusal';
import type { Aggregate, Event, Stream } from '../aggregate';
import { type KnownStream, stampOf } from '../catalog';
import { hashOf } from '../log/chain';
import { Records } from '../log/records';
import type { Draft } from './draft';

/** One command's hold on the record book: it reads what earlier commands wrote, and appends in its author's name. */
export class Ledger extends Records {
  readonly sql: Queryable;
  readonly now = new Date().toISOString();
  /** The players whose names the request may hold, so that erasing one can find its receipt. */
  readonly mentioned = new Set<string>();
  /** If set, the receipt keeps no digest of the request, against which the name could be guessed. */
  mentionsErasedName = false;

  constructor(
    private readonly draft: Draft,
    readonly author: Author,
    private readonly occurredAt?: string,
  ) {
    super();
    this.sql = draft.sql;
  }

  load(ids: readonly string[]): Promise<ReadonlyMap<string, KnownStream>> {
    return this.draft.load(ids);
  }

  recall(key: string): unknown {
    return this.draft.recall(key);
  }

  remember(key: string, value: object): void {
    this.draft.remember(key, value);
  }

  /** An id for something new: the client's own if it is free, or else a fresh one. */
  async newId(wanted?: string): Promise<string> {
    if (!wanted) return randomUUID();
    const holder = (await this.load([wanted])).get(wanted);
    if (holder) throw Refusal.alreadyExists(`A ${holder.aggregate.noun} already has the id ${wanted}.`);
    return wanted;
  }

  start<State, E extends Event>(
    aggregate: Aggregate<State, E>,
    id: string,
    event: NoInfer<E>,
  ): Stream<State> {
    return this.append(aggregate, { id, version: 0 }, event);
  }

  append<State, E extends Event>(
    aggregate: Aggregate<State, E>,
    to: { id: string; version: number; state?: State },
    event: NoInfer<E>,
  ): Stream<State> {
    const { head } = this.draft;
    const entry = {
      position: head.position + 1,
      stream_id: to.id,
      version: to.version + 1,
      type: event.type,
      schema_version: aggregate.schemaVersions[event.type as E['type']],
      data: event.data,
      occurred_at: this.occurredAt ?? this.now,
      recorded_at: this.now,
      recorded_by: this.author.name,
      hash: '',
    };
    entry.hash = hashOf(head.hash, entry, JSON.stringify(event.data));
    const stream = {
      id: to.id,
      version: entry.version,
      state: aggregate.evolve(to.state, event, stampOf(entry)),
    };
    this.draft.insert('log.events', entry);
    this.draft.advance({ aggregate, stream }, { position: entry.position, hash: entry.hash });
    return stream;
  }

  /** Adds a row of primary data beside the log. */
  insert(table: string, row: object): void {
    this.draft.insert(table, row);
  }

  /** The rows that `insert` has taken and `sql` cannot see yet. */
  unwritten(table: string): readonly object[] {
    return this.draft.unwritten(table);
  }

  /** Brings the tables up to date and drops every memo. Only for work that runs `alone`. */
  flush(): Promise<void> {
    return this.draft.flush();
  }
}
