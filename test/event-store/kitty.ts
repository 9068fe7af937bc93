import { randomUUID } from 'node:crypto';
import { CommandHandler } from '@nestjs/cqrs';
import { Command, EventStoreModule, Handler } from '@scorebook/event-store';
import { Field, OptionalField, kinds } from '@scorebook/fields';
import { Refusal } from '@scorebook/refusal';
import { openRecordBook } from '../support/in-process';
import { createDatabase, queryOnce } from '../support/postgres';

// A library as small as can be, to try the event store without a sport: kitties that are paid into and out of.

export const kitty = {
  noun: 'kitty',
  events: { Paid: {} },
  evolve: (payments = [], { data }) => [...payments, data.pence],
};

const till = { noun: 'till', events: { Rung: {} }, evolve: () => [], isSettled: () => true };
const RING = { type: 'Rung', data: {} };

const sum = (payments: number[]) => payments.reduce((total, pence) => total + pence, 0);

export class Pay extends Command<Pay> {
  static readonly about = { role: 'scorer' };
  @Field(kinds.id, '') kittyId!: string;
  @Field(kinds.wholeNumber(-999, 999), '') pence!: number;
  @OptionalField(kinds.flag, '') flush?: boolean;
  @OptionalField(kinds.flag, '') spill?: boolean;
  @OptionalField(kinds.flag, '') dryRun?: boolean;
}

@CommandHandler(Pay)
class PayHandler extends Handler {
  prepare({ kittyId, pence, flush, spill }: Pay) {
    return {
      exclusive: flush ?? spill,
      async decide(unit) {
        const held = (await unit.load([kittyId])).get(kittyId)?.stream;
        const event = { type: 'Paid', data: { pence } };
        const { state } = held ? unit.append(kitty, held, event) : unit.start(kitty, kittyId, event);
        if (flush) await unit.sql.query('SELECT');
        if (spill) await fillUp(unit);
        if (sum(state) < 0) throw Refusal.impossible('overdrawn', 'The kitty does not hold so much.');
        return { kittyId };
      },
      answer: async (outcome, records) => ({ pence: sum((await records.get(kitty, outcome.kittyId)).state) }),
    };
  }
}

/** Makes the writer hold enough to write a part early. */
async function fillUp(unit) {
  for await (const part of unit.inParts([randomUUID()], 1)) {
    let bell = unit.start(till, part[0], RING);
    while (bell.version < 4_000) bell = unit.append(till, bell, RING);
  }
}

export async function databaseForKitties(): Promise<string> {
  const url = await createDatabase();
  await queryOnce(
    url,
    `CREATE TABLE kitties (id uuid PRIMARY KEY, pounds numeric(9, 2), payments jsonb, note json, share float8);
     CREATE TABLE purses (size integer PRIMARY KEY, pounds numeric)`,
  );
  return url;
}

/** `recomputed` lists the keys of each recomputation of the derived table, which adds up kitties by their size. */
export async function openKitties(url: string, { version = 1, fee = 0, checks = [] } = {}) {
  const table = { name: 'public.kitties', key: ['id'], version };
  const rows = ({ id, state }) => [
    {
      id,
      pounds: (sum(state) - fee) / 100,
      payments: state,
      note: { last: state.at(-1) },
      share: 1 / state.length,
    },
  ];
  const recomputed: number[][] = [];
  const purses = {
    tables: [{ name: 'public.purses', key: ['size'], version: 1 }],
    keyColumns: ['size'],
    keysAtATime: 10,
    sources: [{ table, keysOf: (changed) => changed.map(({ payments }) => ({ size: payments.length })) }],
    allKeys: async (sql) =>
      (await sql.query('SELECT jsonb_array_length(payments) AS size FROM kitties')).rows,
    async rows(keys, { sql }) {
      recomputed.push(keys.map(({ size }) => size).sort());
      const text = `SELECT jsonb_array_length(payments) AS size, sum(pounds) AS pounds FROM kitties
                    WHERE jsonb_array_length(payments) = ANY ($1) GROUP BY 1`;
      return [(await sql.query(text, [recomputed.at(-1)])).rows];
    },
  };
  const feature = {
    aggregates: [
      { aggregate: kitty, projections: [{ table, rows }], keysOf: (payments) => [`last ${payments.at(-1)}`] },
      { aggregate: till, projections: [] },
    ],
    derived: [purses],
    checks,
  };
  const book = await openRecordBook(url, {
    imports: [EventStoreModule.forFeature(feature)],
    providers: [PayHandler],
  });
  const pay = (kittyId: string, pence: number, more = {}) =>
    book.commandBus.execute(new Pay({ kittyId, pence, ...more }));
  return { ...book, pay, recomputed };
}
