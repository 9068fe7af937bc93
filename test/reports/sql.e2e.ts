import { Client } from 'pg';
import { everythingIn, rowsOf } from '../support/club';
import { type OwnCluster, queryOnce, startOwnCluster } from '../support/postgres';
import { ROOT, Scorebook } from '../support/scorebook';

// Roles outlive a database, so these tests keep off the shared server.
let cluster: OwnCluster;
let club: Scorebook;

async function withOneGame(url: string): Promise<Scorebook> {
  const book = new Scorebook(url);
  await book.output('import', `${ROOT}/examples/Game_2_2024_11_15`);
  return book;
}

beforeAll(async () => {
  cluster = await startOwnCluster();
  club = await withOneGame(cluster.url);
});
afterAll(() => cluster.stop());

it('has a comment on every view, column and function', async () => {
  const comments = await rowsOf(
    club,
    `SELECT relname::text, obj_description(oid, 'pg_class') FROM pg_class WHERE relnamespace = 'reporting'::regnamespace
     UNION ALL SELECT relname || '.' || attname, col_description(attrelid, attnum)
       FROM pg_attribute JOIN pg_class c ON c.oid = attrelid WHERE relnamespace = 'reporting'::regnamespace
     UNION ALL SELECT proname, obj_description(oid, 'pg_proc') FROM pg_proc WHERE pronamespace = 'reporting'::regnamespace`,
  );
  expect(comments.map(([name]) => name)).toEqual(
    expect.arrayContaining(['snooker_breaks', 'snooker_breaks.points', 'awards']),
  );
  expect(comments.filter(([, comment]) => !comment)).toEqual([]);
});

describe('scorebook sql', () => {
  it.each([
    ['table', 'player  played_on   average\n──────  ──────────  ───────\nSjaak   2024-11-15     66.5\n'],
    ['json', '[\n{"player":"Sjaak","played_on":"2024-11-15","average":66.5}\n]\n'],
    ['csv', '\uFEFFplayer,played_on,average\nSjaak,2024-11-15,66.5\n'],
  ])('prints %s', async (format, printed) => {
    const query = 'SELECT player, played_on, score / 2.0 AS average FROM bowling_results WHERE position = 1;';
    expect(await club.output('sql', query, '--format', format)).toBe(printed);
  });

  it('prints a long result whole, and a control sequence as text', async () => {
    const printed = await club.output('sql', "SELECT n, chr(27) || '[2J' FROM generate_series(1, 2500) n");
    expect(printed.match(/\d+ +\\u001b\[2J$/gm)).toHaveLength(2_500);
  });

  it.each([
    ['DELETE FROM projection.players', /^PostgreSQL refused the query: .*read-only/],
    ['SELECT 1; COMMIT; DELETE FROM projection.players', /^PostgreSQL refused the query/],
    ['SELEKT 1', /^PostgreSQL refused the query: syntax error/],
    ['COPY (SELECT 1) TO STDOUT', /^COPY is not supported/],
  ])('refuses %s', async (query, message) => {
    const before = await everythingIn(club);
    expect(await club.run('sql', query)).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(message),
    });
    expect(await everythingIn(club)).toBe(before);
  });
});

describe('scorebook sql --url', () => {
  const urlFrom = async (book: Scorebook, ...flags: string[]) =>
    (await book.output('sql', '--url', ...flags)).trim();
  const winnerBy = (url: string) =>
    queryOnce(url, "SELECT player FROM awards('2024-01-01', '2024-12-31') LIMIT 1");

  it('gives a role that reads reporting and nothing else', async () => {
    const url = await urlFrom(club);
    expect(await winnerBy(url)).toEqual([{ player: 'Sjaak' }]);
    expect(await queryOnce(url, 'SELECT score FROM bowling_results ORDER BY 1')).toEqual([
      { score: 130 },
      { score: 133 },
    ]);
    for (const statement of [
      'SELECT FROM log.events',
      'SELECT FROM internal.api_keys',
      'SELECT FROM projection.current_players',
      'BEGIN READ WRITE; CREATE TABLE reporting.mine ()',
      'BEGIN READ WRITE; CREATE TEMPORARY TABLE mine ()',
      'BEGIN READ WRITE; SELECT lo_create(0)',
      "BEGIN READ WRITE; SELECT lo_from_bytea(0, 'filling')",
      'SELECT pg_advisory_lock(72707369)',
      'SELECT pg_try_advisory_xact_lock_shared(1, 2)',
      "SELECT pg_logical_emit_message(false, 'filling', 'the disk')",
    ])
      await expect(queryOnce(url, statement)).rejects.toThrow('permission denied');
  });

  it('gives a role that can enter no other database of the private cluster', async () => {
    const url = await urlFrom(club);
    for (const pathname of ['postgres', 'template1'])
      await expect(queryOnce(Object.assign(new URL(url), { pathname }).href, 'SELECT')).rejects.toThrow(
        'permission denied',
      );
  });

  it('confines a role that was made with wider rights, at the next start', async () => {
    const url = await urlFrom(club);
    await club.sql('GRANT EXECUTE ON FUNCTION pg_advisory_lock(bigint) TO PUBLIC');
    const reader = new Client(url);
    await reader.connect();
    await reader.query('SELECT pg_advisory_lock(72707369)');
    await club.output('keys', 'list').finally(() => reader.end());
    await expect(queryOnce(url, 'SELECT pg_advisory_lock(1)')).rejects.toThrow('permission denied');
  });

  it('names the address that tools outside use', async () => {
    const published = new Scorebook(cluster.url, { SCOREBOOK_SQL_ADDRESS: 'db.club.example:54320' });
    expect(await urlFrom(published)).toMatch(/@db\.club\.example:54320\/scorebook\?sslmode=disable$/);
  });

  it('gives the same string until a new password is asked for', async () => {
    const url = await urlFrom(club);
    expect(JSON.parse(await urlFrom(club, '--format', 'json'))).toEqual({ url });
    expect(await winnerBy(await urlFrom(club, '--new-password'))).toHaveLength(1);
    await expect(winnerBy(url)).rejects.toThrow('password');
  });

  it('without CREATEROLE, prints the SQL for an administrator, and works once that has run', async () => {
    await club.sql("CREATE ROLE lodger LOGIN PASSWORD 'lodger'");
    await club.sql('CREATE DATABASE hosted OWNER lodger');
    const hosted = await withOneGame(`postgresql://lodger:lodger@${new URL(cluster.url).host}/hosted`);

    const { status, stdout, stderr } = await hosted.run('sql', '--url');
    expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
    await club.sql(stderr.slice(stderr.indexOf('CREATE ROLE')));
    const url = await urlFrom(hosted);
    expect(await winnerBy(url)).toEqual([{ player: 'Sjaak' }]);

    const advice = (await hosted.run('sql', '--url')).stderr;
    await queryOnce(cluster.url.replace('/scorebook?', '/hosted?'), advice.slice(advice.indexOf('REVOKE')));
    await expect(queryOnce(url, 'SELECT pg_advisory_lock(1)')).rejects.toThrow('permission denied');
    expect((await hosted.run('sql', '--url')).stderr).not.toContain('REVOKE');
  });
});
