import type { Column, Connection } from '@scorebook/database';
import type { Aggregate, Event, Stamp, Stream } from '../aggregate';
import type { Change, Checking } from '../feature';
import { type Checkpoint, hashOf } from '../log/chain';
import { StaleRows } from '../projections/derived';
import type { Table } from '../projections/projection';
import { type Statements, insertion } from '../projections/statements';
import { TableChanges } from '../projections/table-changes';
import type { Registry } from '../registry';
import { Pipeline } from './pipeline';
import { Spills, weightOf } from './spills';

/** A draft's positions count from 1 and its times from here, so landing it only has to add the log's own. */
const START = new Date(0).toISOString();
const SHIFTS = { position: 'position_0', time: `(time_0 - '${START}')` };

/** So few that their states and rows die young, which halves the garbage collector's work. */
const EVENTS_IN_PART = 600;

const EVENTS = 'pg_temp.events';
const EVENT_COLUMNS = ['position', 'stream_id', 'version', 'type', 'schema_version', 'data'];

const waitingRoomOf = ({ name }: Table) => `pg_temp.${name.replace('.', '_')}`;

/** What a draft rests on has changed. Its command is then decided under the lock, like any other. */
export class DraftOvertaken extends Error {}

/**
 * New streams, decided and written in a transaction that has yet to take the lock, so that play goes on meanwhile.
 * Their events, and any rows that hold a position or a time of recording, wait in temporary tables.
 */
export class Draft {
  readonly spills: Spills;
  hasLanded = false;
  private readonly pipeline = new Pipeline();
  private position = 0;
  private weight = 0;
  private unchecked: Change[] = [];
  private changes = new TableChanges();
  private entries: object[] = [];
  private lines: string[] = [];
  /** What each part's hashes will be of. Outside the heap, since it is the size of the events. */
  private readonly parts: Buffer[] = [];
  private readonly waiting = new Set<Table>();

  static async begin(connection: Connection, registry: Registry, statements: Statements): Promise<Draft> {
    const rooms = [...registry.tables]
      .filter(({ stamped }) => stamped)
      .map((table) => `CREATE TEMPORARY TABLE ${waitingRoomOf(table)} (LIKE ${table.name}) ON COMMIT DROP`);
    await connection.query(`BEGIN; ${rooms.join(';')};
      CREATE TEMPORARY TABLE ${EVENTS} ON COMMIT DROP AS SELECT ${EVENT_COLUMNS.join()} FROM log.events WITH NO DATA`);
    return new Draft(connection, registry, statements);
  }

  private constructor(
    readonly connection: Connection,
    private readonly registry: Registry,
    private readonly statements: Statements,
  ) {
    this.spills = new Spills(connection, this.pipeline);
  }

  start<State, E extends Event>(
    aggregate: Aggregate<State, E>,
    id: string,
    event: NoInfer<E>,
  ): Stream<State> {
    const { type, data } = event;
    const [position, schema_version] = [++this.position, aggregate.events[type as E['type']].version ?? 1];
    const stamp = { position, occurredAt: START, recordedAt: START, recordedBy: '' };
    const after = { id, version: 1, state: aggregate.evolve(undefined, event, stamp) };
    const json = JSON.stringify(data);
    this.entries.push({ position, stream_id: id, version: 1, type, schema_version, data: json });
    this.lines.push(id, type, String(schema_version), json);
    this.weight += weightOf(json);
    this.unchecked.push({ aggregate, after, isMidPlay: false });
    for (const projection of this.registry.definitionOf(aggregate).projections)
      this.changes.add(projection.table, projection.rows(after));
    return after;
  }

  /** Does each item's work. What that starts is checked against `records` and written, a part at a time. */
  async writeEach<Item>(
    items: readonly Item[],
    records: Checking,
    work: (item: Item) => Promise<void>,
  ): Promise<void> {
    for (const item of items) {
      if (this.weight >= EVENTS_IN_PART) await this.spill(records);
      await work(item);
    }
    await this.spill(records);
    await this.spills.finish();
  }

  /** Under the lock: puts all that waits after `head`, and gives the new head. */
  async land(head: Checkpoint, stamp: Omit<Stamp, 'position'>): Promise<Checkpoint> {
    const { connection, pipeline } = this;
    for (const table of this.waiting)
      pipeline.add(
        connection.query(landing(table, this.statements.columnsOf(table.name)), [
          head.position,
          stamp.recordedAt,
        ]),
      );
    // PostgreSQL writes those while the hashes are worked out.
    const hashes = this.hashesAfter(head, stamp);
    pipeline.add(
      connection.query(
        `INSERT INTO log.events
         SELECT $1::bigint + ${EVENT_COLUMNS.join()}, $2, $3, $4, encode(substr($5::bytea, 32 * position::int - 31, 32), 'hex')
         FROM ${EVENTS}`,
        [head.position, stamp.occurredAt, stamp.recordedAt, stamp.recordedBy, hashes],
      ),
    );
    await pipeline.finish();
    this.hasLanded = true;
    return { position: head.position + this.position, hash: hashes.subarray(-32).toString('hex') };
  }

  private async spill(records: Checking): Promise<void> {
    const { changes, unchecked, entries, lines, statements } = this;
    const ofEvents = statements
      .columnsOf('log.events', EVENT_COLUMNS)
      .map((column) => ({ ...column, isJsonText: column.name === 'data' }));
    const writes = [insertion(EVENTS, ofEvents, entries)];
    for (const [table, rows] of changes.added) {
      if (table.stamped) this.waiting.add(table);
      writes.push(
        insertion(table.stamped ? waitingRoomOf(table) : table.name, statements.columnsOf(table.name), rows),
      );
    }
    this.parts.push(Buffer.from(lines.join('\n')));
    [this.changes, this.unchecked, this.entries, this.lines, this.weight] = [
      new TableChanges(),
      [],
      [],
      [],
      0,
    ];
    await Promise.all([
      this.spills.send(statements.inArrays(writes), new StaleRows(this.registry.derived, changes, [])),
      ...this.registry.checks.map(async (check) => check(unchecked, records)),
    ]);
  }

  private hashesAfter({ position, hash }: Checkpoint, stamp: Omit<Stamp, 'position'>): Buffer {
    const hashes = Buffer.alloc(32 * this.position);
    const { occurredAt: occurred_at, recordedAt: recorded_at, recordedBy: recorded_by } = stamp;
    let written = 0;
    for (const part of this.parts) {
      const lines = part.toString().split('\n');
      for (let first = 0; first < lines.length; first += 4) {
        const [stream_id = '', type = '', schema, json = ''] = lines.slice(first, first + 4);
        const entry = {
          position: ++position,
          stream_id,
          version: 1,
          type,
          schema_version: Number(schema),
          occurred_at,
          recorded_at,
          recorded_by,
        };
        hash = hashOf(hash, entry, json);
        written += hashes.write(hash, written, 'hex');
      }
    }
    return hashes;
  }
}

function landing(table: Table, columns: readonly Column[]): string {
  const values = columns.map(({ name }) => {
    const kind = table.stamped?.[name];
    return kind ? `"${name}" + ${SHIFTS[kind]}` : `"${name}"`;
  });
  return `INSERT INTO ${table.name} SELECT ${values.join()}
    FROM ${waitingRoomOf(table)}, (VALUES ($1::bigint, $2::timestamptz)) head (position_0, time_0)`;
}
