import { Injectable } from '@nestjs/common';
import type { Aggregate, Event, EventTraits, KnownStream } from './aggregate';
import type { AggregateDefinition, Check, Feature, LogIndex, Section } from './feature';
import { type ReplayedEntry, stampOf } from './log/chain';
import { type KeyRow, STREAM_KEYS } from './log/stream-keys';
import type { DerivedProjection, Projection, Table } from './projections/projection';

/** What the libraries have registered, and with it the means to replay any event. */
@Injectable()
export class Registry {
  /** Those that hold streams' rows. */
  readonly tables = new Set<Table>();
  readonly derived: DerivedProjection[] = [];
  readonly checks: Check[] = [];
  readonly sections: Section[] = [];
  readonly logIndexes: LogIndex[] = [];
  readonly faultFinders: NonNullable<Feature['findFault']>[] = [];
  findHolders: NonNullable<Feature['findHolders']> = () => Promise.resolve(new Map());
  readonly definitions = new Map<Aggregate, AggregateDefinition>();
  private readonly aggregates = new Map<string, Aggregate>();

  register({
    aggregates = [],
    derived = [],
    checks = [],
    sections = [],
    logIndexes = [],
    findHolders,
    findFault,
  }: Feature): this {
    for (const definition of aggregates) this.define(definition);
    this.derived.push(...derived);
    this.checks.push(...checks);
    if (findHolders) this.findHolders = findHolders;
    this.sections.push(...sections);
    this.logIndexes.push(...logIndexes);
    if (findFault) this.faultFinders.push(findFault);
    return this;
  }

  get eventTypes(): string[] {
    return [...this.aggregates.keys()];
  }

  aggregateOf(eventType: string): Aggregate | undefined {
    return this.aggregates.get(eventType);
  }

  traitsOf(eventType: string): EventTraits {
    return this.aggregateOf(eventType)?.events[eventType] ?? {};
  }

  definitionOf(aggregate: Aggregate): AggregateDefinition {
    const definition = this.definitions.get(aggregate);
    if (!definition) throw new Error(`No module registers the ${aggregate.noun} aggregate.`);
    return definition;
  }

  /** Replays entries, each stream's in order, into their streams. */
  replay(entries: Iterable<ReplayedEntry>): Map<string, KnownStream> {
    const streams = new Map<string, KnownStream>();
    for (const entry of entries) {
      try {
        streams.set(entry.stream_id, this.apply(entry, streams.get(entry.stream_id)));
      } catch (cause) {
        throw new Error(`Event ${entry.position} cannot be replayed: ${(cause as Error).message}`, { cause });
      }
    }
    return streams;
  }

  /** A stream after one more entry. */
  apply(entry: ReplayedEntry, before?: KnownStream): KnownStream & { event: Event } {
    const aggregate = this.aggregateOf(entry.type);
    const event = aggregate && upToDate(aggregate, entry);
    if (!event) {
      throw new Error(
        `Event ${entry.position} is ${entry.type} version ${entry.schema_version}, which this Scorebook does not know.`,
      );
    }
    const state = aggregate.evolve(before?.stream.state, event, stampOf(entry));
    return { aggregate, event, stream: { id: entry.stream_id, version: entry.version, state } };
  }

  /** The log names no aggregate, so an event's type has to tell it. */
  private define(definition: AggregateDefinition): void {
    const { aggregate, keysOf } = definition;
    const projections = [...definition.projections, ...(keysOf ? [keysProjection(keysOf)] : [])];
    for (const type of Object.keys(aggregate.events)) {
      const holder = this.aggregates.get(type);
      if (holder) throw new Error(`The event ${type} is both a ${holder.noun}'s and a ${aggregate.noun}'s.`);
      this.aggregates.set(type, aggregate);
    }
    this.definitions.set(aggregate, { ...definition, projections });
    for (const { table } of projections) this.tables.add(table);
  }
}

function upToDate(aggregate: Aggregate, entry: ReplayedEntry): Event | undefined {
  const event = { type: entry.type, data: entry.data };
  const current = aggregate.events[entry.type]?.version ?? 1;
  if (entry.schema_version === current) return event;
  return entry.schema_version < current ? aggregate.upcast?.(event, entry.schema_version) : undefined;
}

const keysProjection = <State>(keysOf: (state: State) => string[]): Projection<State, KeyRow> => ({
  table: STREAM_KEYS,
  rows: ({ id, state }) => [...new Set(keysOf(state))].map((key) => ({ stream_id: id, key })),
});
