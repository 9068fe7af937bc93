import type { Aggregate, Event, Stamp, Stream } from './aggregate';
import type { Area } from './area';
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
  private readonly projections = new Map<Aggregate, Projection[]>();

  constructor(readonly areas: readonly Area[]) {
    const commandTypes = areas.flatMap((area) => area.commands.flatMap((group) => group.types));
    this.commands = new Map(commandTypes.map((type) => [type.name, type]));
    for (const { aggregate, projections } of areas.flatMap((area) => area.models)) {
      this.projections.set(aggregate, projections);
      for (const type of Object.keys(aggregate.schemaVersions)) this.aggregates.set(type, aggregate);
    }
    this.tables = [...new Set([...this.projections.values()].flat().map((projection) => projection.table))];
  }

  aggregateOf(eventType: string): Aggregate | undefined {
    return this.aggregates.get(eventType);
  }

  projectionsOf(aggregate: Aggregate): Projection[] {
    return this.projections.get(aggregate) ?? [];
  }

  /** Replays entries, each stream's in order, into their streams. */
  replay(entries: Iterable<Omit<LogEntry, 'hash'>>): Map<string, KnownStream> {
    const streams = new Map<string, KnownStream>();
    for (const entry of entries) {
      const { stream_id: id, version } = entry;
      const aggregate = this.aggregateOf(entry.type);
      const event = aggregate && upToDate(aggregate, entry);
      if (!event) {
        throw new Error(
          `Event ${entry.position} is ${entry.type} version ${entry.schema_version}, which this Scorebook does not know.`,
        );
      }
      const state = aggregate.evolve(streams.get(id)?.stream.state, event, stampOf(entry));
      streams.set(id, { aggregate, stream: { id, version, state } });
    }
    return streams;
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
