import { ADMIN_KEY, Scorebook } from '../support/scorebook';

let book: Scorebook;

beforeAll(async () => (book = await Scorebook.serving({ LOG_LEVEL: 'trace' })));
afterAll(() => book.stop());

it('writes no key and no name to the log, even at the trace level', async () => {
  const key = await book.createKey('Quillon-phone', 'scorer');
  const headers = { 'idempotency-key': 'Quillon-1', referer: 'http://club.example/Quillon' };
  await book.send('StartFrame', { players: ['Quillon Ash', 'Quillon Birch'] }, { key, headers });
  await book.attempt('RegisterPlayer', { name: 'Quillon Ash' });
  await book.attempt('RegisterPlayer', '{"name": Quillon}');
  await book.attempt('Quillon', {});
  await book.upload('ImportGameFile', 'Quillon.csv', 'Quillon Cedar,11');
  await book.request('GET', '/v1/me', { key: 'Quillon' });
  for (const route of [
    'players/Quillon Ash',
    'players?search=Quillon',
    'players/Quillon%E0',
    `me?key=${key}`,
  ])
    await book.request('GET', `/v1/${route}`);

  // PostgreSQL now quotes the name in an error that Scorebook does not expect.
  await book.sql('ALTER TABLE internal.player_names ADD CHECK (name::int > 0) NOT VALID');
  const failed = await book.attempt('RegisterPlayer', { name: "Quillon O'Dell" });
  expect(failed.body).toMatchObject({ status: 500, code: 'internal-error' });
  expect(String(failed.bytes)).not.toMatch(/Quillon|integer/);
  await book.stop();

  const lines = book.logged
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(lines).toContainEqual(expect.objectContaining({ request: 'GET /v1/players/:player', status: 200 }));
  expect(lines).toContainEqual(
    expect.objectContaining({ level: 'error', error: expect.objectContaining({ code: '22P02' }) }),
  );
  expect(book.logged).not.toMatch(/Quillon|Dell/i);
  for (const secret of [key, ADMIN_KEY, book.databaseUrl]) expect(book.logged).not.toContain(secret);
});
