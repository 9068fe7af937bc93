import { randomUUID } from 'node:crypto';
import { Batches, EventLog, EventStore, Upkeep } from '@scorebook/event-store';
import { Refusal } from '@scorebook/refusal';
import { queryOnce } from '../support/postgres';
import { Pay, databaseForKitties, kitty, openKitties } from './kitty';

let one: Awaited<ReturnType<typeof openKitties>>;
let other: typeof one;
let id: string;
let url: string;

const noSevens = (changes) => {
  if (changes.some(({ after }) => after.state.at(-1) === 7)) throw Refusal.impossible('seven', 'Not seven.');
};

beforeAll(async () => {
  url = await databaseForKitties();
  one = await openKitties(url, { checks: [noSevens] });
  other = await openKitties(url);
});
beforeEach(() => (id = randomUUID()));
afterEach(() => one.app.get(Upkeep).verify(() => undefined));
afterAll(() => Promise.all([one.close(), other.close()]));

const stored = async () => (await one.app.get(EventLog).read(kitty, id)).state;
const outcomes = async (pending) =>
  (await Promise.allSettled(pending)).map(
    ({ value, reason }) => value?.pence ?? reason.code ?? reason.message,
  );
const batch = (...payments) =>
  one.app.get(Batches).commit(payments, (fields) => new Pay({ kittyId: id, ...fields }));

describe('commands that share a commit', () => {
  it('are decided in order, and a refusal takes back only its own', async () => {
    const pending = [5, -9, -5, 1].map((pence) => one.pay(id, pence));
    expect(await outcomes(pending)).toEqual([5, 'overdrawn', 0, 1]);
    expect(await stored()).toEqual([5, -5, 1]);
  });

  it('keep their order around one that writes as it goes, even if it is then refused', async () => {
    const flush = { flush: true };
    const pending = [
      one.pay(id, 5),
      one.pay(id, -9, flush),
      one.pay(id, 1),
      one.pay(id, 2, flush),
      one.pay(id, 3),
    ];
    expect(await outcomes(pending)).toEqual([5, 'overdrawn', 6, 8, 11]);
  });

  it('do not see a dry run among them', async () => {
    const pending = [one.pay(id, 5), one.pay(id, 10, { dryRun: true }), one.pay(id, 1)];
    expect(await outcomes(pending)).toEqual([5, 15, 6]);
    expect(await stored()).toEqual([5, 1]);
  });

  it('are each held to the checks, also in a batch or before a flush', async () => {
    const pending = [
      one.pay(id, 1),
      one.pay(id, 7),
      one.pay(id, 7, { flush: true }),
      batch({ pence: 7 }, { pence: 1 }),
    ];
    expect(await outcomes(pending)).toEqual([1, 'seven', 'seven', 'seven']);
    expect(await stored()).toEqual([1]);
  });

  it('outlive one that appends to a version that has been overtaken', async () => {
    await one.pay(id, 5);
    const again = one.app.get(EventStore).commit({
      command: new Pay({ kittyId: id, pence: 1 }),
      work: {
        async decide(unit) {
          const held = await unit.get(kitty, id);
          return [1, 2].map((pence) => unit.append(kitty, held, { type: 'Paid', data: { pence } }));
        },
      },
    });
    expect(await outcomes([again, one.pay(id, 3)])).toEqual([
      expect.stringMatching(/is at version 2, but/),
      8,
    ]);
    expect(await stored()).toEqual([5, 3]);
  });
});

describe('a transaction that is written a part at a time', () => {
  const spilling = (...payments: number[]) => batch(...payments.map((pence) => ({ pence, spill: true })));

  it('works out its derived rows once, at the end', async () => {
    one.recomputed.length = 0;
    await spilling(1, 2, 3);
    expect(await stored()).toEqual([1, 2, 3]);
    expect(one.recomputed).toEqual([[1, 2, 3]]);
  });

  it('is all taken back by a refusal', async () => {
    await one.pay(id, 5);
    expect(await outcomes([spilling(1, 2, -9)])).toEqual(['overdrawn']);
    expect(await one.pay(id, 1)).toMatchObject({ pence: 6 });
  });

  it.each([[[13]], [[13, 1]], [[6, 6, 1, 1]]])(
    'fails for the cause that stopped a part of %j',
    async (payments) => {
      await queryOnce(url, 'ALTER TABLE kitties ADD CONSTRAINT unlucky CHECK (pounds <> 0.13) NOT VALID');
      await expect(spilling(...payments)).rejects.toThrow(/unlucky/);
      await queryOnce(url, 'ALTER TABLE kitties DROP CONSTRAINT unlucky');
      expect(await one.pay(id, 1)).toMatchObject({ pence: 1 });
    },
  );
});

describe('a key', () => {
  const find = async (book, pence: number) => {
    const store = book.app.get(EventStore);
    const { command } = await store.prepare(new Pay({ kittyId: id, pence: 0 }));
    const decide = async (unit) => ({
      found: (await unit.find(kitty, [`last ${pence}`])).map((each) => each.id),
    });
    return (await store.commit({ command, work: { decide, answer: (outcome) => outcome } })).found;
  };

  it('finds a stream before it is written, and not once it has lost the key', async () => {
    expect(await find(one, 101)).toEqual([]);
    const [, found] = await Promise.all([one.pay(id, 101), find(one, 101)]);
    const [, lost] = await Promise.all([one.pay(id, 1), find(one, 101)]);
    expect([found, lost]).toEqual([[id], []]);
  });

  it('still finds a stream after a refused command had written it out of the index', async () => {
    await one.pay(id, 102);
    expect(await outcomes([one.pay(id, -999, { flush: true })])).toEqual(['overdrawn']);
    expect(await find(one, 102)).toEqual([id]);
  });

  it('finds what another writer gave it', async () => {
    expect(await find(one, 103)).toEqual([]);
    await other.pay(id, 103);
    expect(await find(one, 103)).toEqual([id]);
  });

  it('is held against the log by verify', async () => {
    await one.pay(id, 104);
    await queryOnce(url, "DELETE FROM internal.stream_keys WHERE key = 'last 104'");
    await expect(one.app.get(Upkeep).verify(() => undefined)).rejects.toThrow(/^internal.stream_keys lacks/);
    await one.app.get(Upkeep).rebuild(() => undefined);
  });
});

it('decides an exclusive command once', async () => {
  await one.pay(id, 1);
  const decide = jest.fn(async (unit) => (await unit.sql.query('SELECT 1 AS one')).rows[0]);
  const work = { exclusive: true, decide, answer: (outcome) => outcome };
  await one.app.get(EventStore).commit({ command: new Pay({ kittyId: id, pence: 0 }), work });
  expect(decide).toHaveBeenCalledTimes(1);
});

describe('two writers', () => {
  it('never decide on what the other has overtaken', async () => {
    for (const pence of [10, 10]) await one.pay(id, pence);
    await other.pay(id, -20);
    expect(await outcomes([one.pay(id, -20)])).toEqual(['overdrawn']);
    await other.pay(id, 30);
    expect(await outcomes([one.pay(id, -25)])).toEqual([5]);
  });

  it('pay out each penny once when they race', async () => {
    await one.pay(id, 40);
    const takings = [one, other, one, other].map(async ({ pay }) => {
      let taken = 0;
      while ((await outcomes([pay(id, -1)]))[0] !== 'overdrawn') taken++;
      return taken;
    });
    expect((await Promise.all(takings)).reduce((all, taken) => all + taken)).toBe(40);
    expect(await stored()).toHaveLength(41);
  });
});

describe('a receipt', () => {
  it('answers a repeat as the first time, whichever writer gets it and whenever', async () => {
    const once = { commandId: id };
    const [first, ...repeats] = await Promise.all([one, one, other].map(({ pay }) => pay(id, 5, once)));
    await one.pay(id, 1);
    expect([...repeats, await other.pay(id, 5, once)]).toEqual([first, first, first]);
    expect(await stored()).toEqual([5, 1]);
  });

  it('refuses its id with another body, and is not kept for a refusal', async () => {
    const pending = [-5, 5, 6].map((pence) => one.pay(id, pence, { commandId: id }));
    expect(await outcomes(pending)).toEqual(['overdrawn', 5, 'idempotency-key-reused']);
  });

  it('is taken back with the rest of a refused batch', async () => {
    const first = { pence: 5, commandId: id, flush: true };
    await expect(batch(first, { pence: -9 })).rejects.toMatchObject({ particulars: { index: 1 } });
    await batch(first, { pence: 1 });
    await batch(first, { pence: 2 });
    expect(await stored()).toEqual([5, 1, 2]);
  });
});
