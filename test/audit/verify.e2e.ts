import { hashOf } from '@scorebook/event-store';
import { CHECKPOINT, FIRST_BACKUP, idOf } from './first-backup';
import { inspecting } from './inspection';

const [ANN, BOB] = [idOf('a'), idOf('b')];
const UNGUARDED = 'ALTER TABLE log.events DISABLE TRIGGER USER;';
const { book, sql, verdict, rebuild } = inspecting(FIRST_BACKUP);

/** What the database's owner could do after changing an event. */
async function recomputeChain() {
  const { rows } = await sql.query('SELECT *, data::text AS json FROM log.events ORDER BY position');
  let previous = '0'.repeat(64);
  for (const row of rows) {
    previous = hashOf(previous, row, row.json);
    await sql.query('UPDATE log.events SET hash = $1 WHERE position = $2', [previous, row.position]);
  }
}

it.each([
  "UPDATE log.events SET recorded_by = 'nobody'",
  'DELETE FROM log.events WHERE position = 79',
  'TRUNCATE log.events',
  'INSERT INTO log.events TABLE log.events ON CONFLICT (position) DO UPDATE SET version = 0',
  'MERGE INTO log.events USING (SELECT 79 AS last) one ON position = last WHEN MATCHED THEN DELETE',
])('refuses even its owner: %s', (statement) => expect(sql.query(statement)).rejects.toThrow(/append-only/));

describe('the chain', () => {
  it.each([
    `stream_id = '${idOf('f')}'`,
    'version = 99',
    "type = 'BallHit'",
    'schema_version = 2',
    "data = replace(data::text, 'black', 'pink')::json",
    "data = (data::text || ' ')::json",
    "occurred_at = occurred_at + '1 ms'",
    "recorded_at = recorded_at - '1 ms'::interval",
    "recorded_by = 'admin'",
    'hash = reverse(hash)',
  ])('shows %s, at the first event so changed', async (change) => {
    await sql.query(`${UNGUARDED} UPDATE log.events SET ${change} WHERE position IN (14, 34)`);
    expect(await verdict()).toMatch(/^Event 14 is not as it was recorded/);
  });

  it.each([
    ['an event removed', 'DELETE FROM log.events WHERE position = 14', /^Event 14 is missing/],
    [
      'a whole frame removed',
      `DELETE FROM log.events WHERE stream_id = '${idOf(3)}'`,
      /^Event 24 is missing/,
    ],
    [
      'an event put before the first',
      'UPDATE log.events SET position = 0 WHERE position = 79',
      /^Event 1 is missing/,
    ],
    [
      'two events swapped',
      `UPDATE log.events SET position = position + 100 WHERE position IN (14, 15);
       UPDATE log.events SET position = 129 - position WHERE position > 100`,
      /^Event 14 is not as it was recorded/,
    ],
  ])('shows %s', async (_what, statement, fault) => {
    await sql.query(UNGUARDED + statement);
    expect(await verdict()).toMatch(fault);
  });

  it.each([
    [
      'of an unknown type',
      "type = 'DartThrown' WHERE position = 14",
      /^Event 14 cannot be replayed: .*DartThrown version 1/,
    ],
    [
      'with nothing before it',
      `stream_id = '${idOf('f')}' WHERE position = 14`,
      /^Event 14 cannot be replayed/,
    ],
    ['without its data', "data = '{}' WHERE position = 14", /^Event 14 cannot be replayed/],
  ])('names a well-chained event %s', async (_what, change, fault) => {
    await sql.query(`${UNGUARDED} UPDATE log.events SET ${change}`);
    await recomputeChain();
    expect(await verdict()).toMatch(fault);
  });
});

describe('a checkpoint', () => {
  it('may be any earlier place in the log', async () => {
    const { rows } = await sql.query('SELECT position, hash FROM log.events WHERE position = 14');
    for (const checkpoint of [CHECKPOINT, rows[0], { position: 0, hash: '0'.repeat(64) }])
      expect(await verdict(checkpoint)).toBe('sound');
  });

  it('alone shows a tail cut off', async () => {
    await sql.query(`${UNGUARDED} DELETE FROM log.events WHERE position > 76`);
    expect(await verdict()).toMatch(/the log's tail was cut off/);
    await rebuild();
    expect(await verdict()).toBe('sound');
    expect(await verdict(CHECKPOINT)).toMatch(/^The log ends at event 76, before the checkpoint's 79/);
  });

  it('alone shows a chain that was recomputed', async () => {
    await sql.query(`${UNGUARDED} UPDATE log.events SET recorded_by = 'admin' WHERE position = 14`);
    await recomputeChain();
    expect(await verdict()).toBe('sound');
    expect(await verdict(CHECKPOINT)).toMatch(/^Event 79 does not have the checkpoint's hash/);
  });
});

describe('the names', () => {
  const NAMES = 'internal.player_names';
  const swapped = (columns: string) =>
    `UPDATE ${NAMES} one SET (${columns}) = (SELECT ${columns} FROM ${NAMES} WHERE name IN ('Ann', 'Bob') AND name <> one.name)
     WHERE name IN ('Ann', 'Bob')`;

  it.each([
    ['swapped', swapped('name, folded')],
    ['swapped with their salts', swapped('name, folded, salt')],
    ['given to each other', swapped('player_id')],
    ['respelled', `UPDATE ${NAMES} SET name = 'ANN' WHERE name = 'Ann'`],
    ['matched by another spelling', `UPDATE ${NAMES} SET folded = 'eve' WHERE name = 'Ann'`],
    [
      'added with a true digest',
      `INSERT INTO ${NAMES} VALUES (encode(sha256(convert_to(e'00\\nEve\\n', 'UTF8')), 'hex'), '${ANN}', 'Eve', 'eve', '00')`,
    ],
  ])('cannot be %s', async (_how, statement) => {
    await sql.query(statement);
    expect(await verdict()).toMatch(new RegExp(`^A name stored for player (${ANN}|${BOB}) is not one`));
  });

  it.each(['Ann', 'Wil', 'Wilhelmina'])('cannot lose %s without an erasure', async (name) => {
    await sql.query(`DELETE FROM ${NAMES} WHERE name = '${name}'`);
    expect(await verdict()).toMatch(/^A name of player \S+ is missing, and they were never erased/);
  });
});

it('exits with 1 and the fault, or with 2 for a checkpoint that is none', async () => {
  expect(await book.run('verify', '--checkpoint', `80:${CHECKPOINT.hash}`)).toEqual({
    status: 1,
    stdout: '',
    stderr: "The log ends at event 79, before the checkpoint's 80: its tail has been cut off.\n",
  });
  expect((await book.run('verify', '--checkpoint', '79')).status).toBe(2);
});
