import type { Aggregate, Event, Stamp, Stream } from './aggregate';
import type { Area, Model } from './area';
import type { CommandType } from './commands/command';
import type { LogEntry } from './log/chain';
import type { Projection, Table } from './projections/projection';

/** A stream of any kind. Ids are unique across all kinds. */
export interface KnownStream {
  aggregate: Aggregate;
  stream: Stream;
}

/** Looks things up in the areas that this installation is made of. */
export class Catalog {
  readonly commands: ReadonlyMap<string, CommandType>;
  readonly tables: readonly Table[];
  private readonly aggregates = new Map<string, Aggregate>();
  private readonly models = new Map<Aggregate, Model>();

  constructor(readonly areas: readonly Area[]) {
    const commandTypes = areas.flatMap((area) => area.commands.flatMap((group) => group.types));
    this.commands = new Map(commandTypes.map((type) => [type.name, type]));
    const models = areas.flatMap((area) => area.models);
    for (const model of models) {
      this.models.set(model.aggregate, model);
      for (const type of Object.keys(model.aggregate.schemaVersions))
        this.aggregates.set(type, model.aggregate);
    }
    this.tables = [...new Set(models.flatMap((model) => model.projections.map(({ table }) => table)))];
  }

  aggregateOf(eventType: string): Aggregate | undefined {
    return this.aggregates.get(eventType);
  }

  projectionsOf(aggregate: Aggregate): Projection[] {
    return this.modelOf(aggregate).projections;
  }

  modelOf(aggregate: Aggregate): Model {
    const model = this.models.get(aggregate);
    if (!model) throw new Error(`No area lists the ${aggregate.noun} aggregate.`);
    return model;
  }

  /** Replays entries, each stream's in order, into their streams. */
  replay(entries: Iterable<Omit<LogEntry, 'hash'>>): Map<string, KnownStream> {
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
  apply(entry: Omit<LogEntry, 'hash'>, before?: KnownStream): KnownStream & { event: Event } {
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
}

function upToDate(aggregate: Aggregate, entry: Omit<LogEntry, 'hash'>): Event | undefined {
  const event = { type: entry.type, data: entry.data };
  const current = aggregate.schemaVersions[entry.type] ?? 0;
  if (entry.schema_version === current) return event;
  return entry.schema_version < current ? aggregate.upcast?.(event, entry.schema_version) : undefined;
}

export function stampOf(entry: Omit<LogEntry, 'hash'>): Stamp {
  return {
    position: entry.position,
    occurredAt: entry.occurred_at,
    recordedAt: entry.recorded_at,
    recordedBy: entry.recorded_by,
  };
}
