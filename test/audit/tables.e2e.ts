import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ROOT } from '../support/scorebook';
import { inspecting } from './inspection';

// This backup has a row in every table. A new table needs one that does.
const { sql, verdict, rebuild } = inspecting(path.join(ROOT, 'test/fixtures/imports.backup'));

const OTHER_VALUE = {
  uuid: () => 'gen_random_uuid()',
  text: (column) => `concat(${column}, '?')`,
  boolean: (column) => `${column} IS NOT TRUE`,
  date: (column) => `coalesce(${column} - 400, '2000-01-01')`,
  json: () => `'{"wrong": true}'`,
  'timestamp with time zone': () => 'now()',
  ARRAY: (column) => `array_append(${column}, NULL)`,
};
const anotherNumber = (column) => `coalesce(${column}, 0) + 700`;
const content = async (table) => (await sql.query(`SELECT t::text FROM ${table} t ORDER BY 1`)).rows;

async function columnsByTable() {
  const { rows } = await sql.query(`
    SELECT 'projection.' || table_name AS table, json_object_agg(column_name, data_type ORDER BY ordinal_position) AS columns
    FROM information_schema.columns JOIN information_schema.tables USING (table_schema, table_name)
    WHERE table_schema = 'projection' AND table_type = 'BASE TABLE' GROUP BY table_name`);
  expect(rows.map(({ table }) => table)).toEqual(
    expect.arrayContaining(['projection.bowling_months', 'projection.snooker_months', 'projection.players']),
  );
  return rows;
}

async function expectNamedAndMended(table: string, statement: string) {
  const before = await content(table);
  await sql.query(statement);
  expect([statement, await verdict()]).toEqual([statement, expect.stringMatching(`^${table} .*rebuild`)]);
  await rebuild();
  expect([statement, await content(table)]).toEqual([statement, before]);
}

const oneRowOf = (table: string) => `ctid = (SELECT ctid FROM ${table} t ORDER BY t::text LIMIT 1)`;

it('names any table for a wrong value in any column, and mends it', async () => {
  for (const { table, columns } of await columnsByTable()) {
    for (const [column, type] of Object.entries<string>(columns)) {
      const value = (OTHER_VALUE[type] ?? anotherNumber)(column);
      await expectNamedAndMended(table, `UPDATE ${table} SET ${column} = ${value} WHERE ${oneRowOf(table)}`);
    }
  }
  expect(await verdict()).toBe('sound');
});

it('names any table for missing rows, and mends it', async () => {
  for (const { table } of await columnsByTable()) {
    await expectNamedAndMended(table, `DELETE FROM ${table} WHERE ${oneRowOf(table)}`);
    await expectNamedAndMended(table, `DELETE FROM ${table}`);
  }
});

it('names the damaged table, not one worked out from it, whichever is the quicker to check', async () => {
  const slowAtSheets = {
    async query(statement, values) {
      if (statement.text?.includes('NULL::projection.fixture_sheets')) await sleep(200);
      return sql.query(statement, values);
    },
  };
  await sql.query('DELETE FROM projection.fixture_sheets');
  expect(await verdict(undefined, slowAtSheets)).toMatch(/^projection.fixture_sheets lacks/);
});

it.each(['0', 'f'])('names any table for an orphan row with an id of all %s, and mends it', async (digit) => {
  for (const { table, columns } of await columnsByTable()) {
    // The key of a fixture's scores is their second column.
    const orphan = Object.keys(columns).map((column, index) =>
      index === 0 || column === 'fixture_id' ? `'${digit.repeat(32)}'` : column,
    );
    await expectNamedAndMended(
      table,
      `INSERT INTO ${table} SELECT ${orphan} FROM ${table} WHERE ${oneRowOf(table)}`,
    );
  }
});
