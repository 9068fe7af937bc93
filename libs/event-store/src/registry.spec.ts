import { Registry } from './registry';

/** Version 1 of Paid held pounds, and version 2 holds pence. */
const kitty = {
  noun: 'kitty',
  events: { Paid: { version: 2 } },
  evolve: (pence = 0, { data }) => pence + data.pence,
  upcast: ({ type, data }, version) =>
    version === 1 ? { type, data: { pence: data.pounds * 100 } } : undefined,
};

const registering = (...aggregates) =>
  new Registry().register({ aggregates: aggregates.map((aggregate) => ({ aggregate, projections: [] })) });

const paid = (position: number, schema_version: number, data: object) => ({
  position,
  stream_id: 'bar',
  version: position,
  type: 'Paid',
  schema_version,
  data,
});

it('brings an event of an older schema up to date before applying it', () => {
  const streams = registering(kitty).replay([paid(1, 1, { pounds: 3 }), paid(2, 2, { pence: 50 })]);
  expect(streams.get('bar').stream).toEqual({ id: 'bar', version: 2, state: 350 });
});

it.each([
  ['a newer schema', kitty, 3],
  ['an older schema that nothing upcasts', { ...kitty, upcast: undefined }, 1],
])('will not guess at an event of %s', (_what, aggregate, version) => {
  expect(() => registering(aggregate).replay([paid(1, version, {})])).toThrow(
    `Event 1 is Paid version ${version}, which this Scorebook does not know.`,
  );
});

it('refuses two aggregates that share the name of an event', () => {
  expect(() => registering(kitty, { ...kitty, noun: 'raffle' })).toThrow(
    "The event Paid is both a kitty's and a raffle's.",
  );
});
