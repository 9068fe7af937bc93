import { randomUUID } from 'node:crypto';
import { Upkeep } from '@scorebook/event-store';
import { queryOnce } from '../support/postgres';
import { databaseForKitties, openKitties } from './kitty';

const [BAR, TEA] = [randomUUID(), randomUUID()];
const unwatched = () => undefined;
let url: string;
let book: Awaited<ReturnType<typeof openKitties>>;

beforeAll(async () => {
  book = await openKitties((url = await databaseForKitties()));
  await Promise.all([book.pay(BAR, 110), book.pay(TEA, 5)]);
  await Promise.all([book.pay(BAR, 20), book.pay(BAR, 3)]);
});
afterAll(() => book.close());

const purses = () => queryOnce(url, 'SELECT size, pounds FROM purses ORDER BY size');
const PURSES = [
  { size: 1, pounds: '0.05' },
  { size: 3, pounds: '1.33' },
];

it('recomputes each key that a transaction touched, once, for rows that came and rows that went', async () => {
  expect(book.recomputed).toEqual([[1], [1, 3]]);
  expect(await purses()).toEqual(PURSES);
});

it.each([
  ['kitties', 'UPDATE kitties SET pounds = pounds + 0.01'],
  ['kitties', "UPDATE kitties SET payments = payments || '0'"],
  ['kitties', `UPDATE kitties SET note = '{"last":0}'`],
  ['kitties', 'UPDATE kitties SET share = share * 1.000000001'],
  ['purses', 'UPDATE purses SET pounds = 0'],
  ['purses', 'DELETE FROM purses'],
  ['purses', 'INSERT INTO purses VALUES (9, 1)'],
])('finds and mends %s after %s', async (table, damage) => {
  const upkeep = book.app.get(Upkeep);
  await queryOnce(url, damage);
  await expect(upkeep.verify(unwatched)).rejects.toThrow(new RegExp(`^public.${table} `));
  expect((await upkeep.rebuild(unwatched)).mendedRows).toBeGreaterThan(0);
  expect(await upkeep.verify(unwatched)).toMatchObject({ position: 4 });
  expect(await purses()).toEqual(PURSES);
});

it('refills a table, and those derived from it, at the first start of a new version and not again', async () => {
  const start = async () => {
    const upgraded = await openKitties(url, { version: 2, fee: 1 });
    await upgraded.close();
    return upgraded.recomputed;
  };
  expect(await start()).toEqual([[1, 3]]);
  expect(await purses()).toEqual([
    { size: 1, pounds: '0.04' },
    { size: 3, pounds: '1.32' },
  ]);
  expect(await start()).toEqual([]);
});
