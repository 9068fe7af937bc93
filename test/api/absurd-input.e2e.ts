import { sharedServer } from '../support/club';

const club = sharedServer();

it.each([
  ['DefineSeason', { name: 'Early', from: '0024-09-01', to: '2025-05-31' }, 'from'],
  ['DefineSeason', { name: 'Late', from: '2024-09-01', to: '9025-05-31' }, 'to'],
  ['AddToGroup', { player: 'Ann', group: 'Juniors', from: '0202-01-01' }, 'from'],
  ['RegisterPlayer', { name: 'Ann', occurredAt: '3024-01-01T00:00:00Z' }, 'occurredAt'],
])('refuses an absurd year in %s %j', async (command, body, field) => {
  expect((await club.attempt(command, body)).body).toMatchObject({ status: 400, errors: [{ field }] });
});

it.each([
  'reports/awards?from=0024-01-01&to=0024-12-31',
  'reports/awards?year=24',
  'audit/log?from=0024-01-01',
])('refuses an absurd year in %s', async (route) =>
  expect((await club.request('GET', `/v1/${route}`)).status).toBe(400),
);

it("refuses a form's field that would be cut short", async () => {
  const fields = { accept: `[]${' '.repeat(70_000)}` };
  const { body } = await club.upload(
    'ImportScoreSheet',
    'scores.csv',
    'Date,Name,Score\n2024-03-05,Bob,150\n',
    fields,
  );
  expect(body).toMatchObject({ status: 413, detail: expect.stringContaining('accept is longer') });
  expect(await club.head()).toBe(0);
});
