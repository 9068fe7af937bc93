import fs from 'node:fs';
import path from 'node:path';
import { Webhook } from 'standardwebhooks';
import { sharedServer } from '../support/club';
import { scratchFolder } from '../support/postgres';
import { Scorebook } from '../support/scorebook';
import { until } from '../support/until';
import { Receiver } from './receiver';

const club = sharedServer();
let receivers: Receiver[] = [];

const listed = async (book = club) => (await book.get('/v1/webhooks')).items;
const add = (body: object) => club.request('POST', '/v1/webhooks', { body });

afterEach(async () => {
  for (const { id } of await listed()) await club.request('DELETE', `/v1/webhooks/${id}`);
  for (const receiver of receivers) receiver.stop();
  receivers = [];
});

async function newReceiver() {
  const receiver = await Receiver.start();
  receivers.push(receiver);
  return receiver;
}

async function hooked(fields = {}) {
  const receiver = await newReceiver();
  return { receiver, hook: (await add({ url: receiver.url, ...fields })).body };
}

async function bowl(score: number, book = club): Promise<string> {
  return (await book.send('RecordGameResult', { players: ['Ann'], scores: [score] })).game.id;
}

it('sends what the feed lists from then on, signed, and shows the secret once', async () => {
  await bowl(90);
  const { receiver, hook } = await hooked();
  await bowl(100);
  await bowl(210);
  await receiver.receive(2);
  const { items } = await club.get(`/v1/results?after=${hook.position}`);
  const verified = receiver.requests.map(({ body, headers }) =>
    new Webhook(hook.secret).verify(body, headers),
  );
  expect(verified).toEqual(items);
  await until(async () => (await listed())[0].position === items[1].position);
  expect(await listed()).toEqual([
    {
      id: hook.id,
      url: receiver.url,
      only: null,
      position: items[1].position,
      paused: false,
      lastDeliveredAt: expect.any(String),
      failingSince: null,
      lastError: null,
    },
  ]);
});

it.each([[['Two-Hundred', 'frame']], ['two-hundred, frame']])(
  'starts after a position, with only %j',
  async (only) => {
    const after = await club.head();
    await bowl(199);
    const good = await bowl(200);
    const { receiver, hook } = await hooked({ after, only });
    await receiver.receive(1);
    expect([hook.only, receiver.items[0].id]).toEqual([['two-hundred', 'frame'], good]);
  },
);

it('tries again under the same id, holds back what follows, and gives a moved item a new one', async () => {
  const { receiver } = await hooked();
  receiver.answerWith(500);
  const [first, second] = [await bowl(100), await bowl(110)];
  await receiver.receive(2);
  const [one, two] = receiver.requests;
  expect(two.at - one.at).toBeGreaterThan(990);
  expect(two.headers['webhook-id']).toBe(one.headers['webhook-id']);
  expect(await listed()).toMatchObject([
    { lastDeliveredAt: null, failingSince: expect.any(String), lastError: 'The receiver answered 500.' },
  ]);

  await club.send('VoidGame', { gameId: first, reason: 'Practice' });
  receiver.answerWith(200);
  await until(() => receiver.items.at(-1).status === 'void');
  expect(receiver.items.slice(-2).map(({ id }) => id)).toEqual([second, first]);
  expect(new Set(receiver.messageIds).size).toBe(3);
  await until(async () => (await listed())[0].failingSince === null);
});

it('follows no redirect, and keeps the URL and the secret out of the log and the logs', async () => {
  const [receiver, elsewhere] = [await newReceiver(), await newReceiver()];
  receiver.answerWith(307, { location: elsewhere.url });
  const { secret } = (await add({ url: `${receiver.url.replace('//', '//club:sesame@')}private-path` })).body;
  await bowl(100);
  await until(async () => (await listed())[0].lastError);
  expect((await listed())[0].lastError).toBe('The receiver answered 307; redirects are not followed.');
  expect(receiver.requests[0].headers.authorization).toBe(`Basic ${btoa('club:sesame')}`);
  expect(elsewhere.requests).toEqual([]);
  const written = club.logged + JSON.stringify(await club.sql('TABLE log.events'));
  for (const word of ['private-path', 'sesame', secret]) expect(written).not.toContain(word);
});

it('lets neither a silent receiver nor an endless reply hold up another', async () => {
  const [silent, endless, sound] = [await hooked(), await hooked(), await hooked()];
  silent.receiver.answer = () => undefined;
  endless.receiver.answer = (response) => response.writeHead(200).write('and so on');
  for (const score of [100, 110, 120]) await bowl(score);
  await Promise.all([endless.receiver.receive(3), sound.receiver.receive(3), silent.receiver.receive(1)]);
  expect(silent.receiver.requests).toHaveLength(1);
});

it('waits as long as Retry-After says, and is paused by a 410 until it is resumed', async () => {
  const [busy, gone] = [await hooked(), await hooked()];
  busy.receiver.answerWith(429, { 'retry-after': '2' });
  gone.receiver.answerWith(410);
  await bowl(100);
  await busy.receiver.receive(2);
  const [one, two] = busy.receiver.requests;
  expect(two.at - one.at).toBeGreaterThan(1_990);
  expect([gone.receiver.requests.length, (await listed())[1].paused]).toEqual([1, true]);
  gone.receiver.answerWith(200);
  await club.request('POST', `/v1/webhooks/${gone.hook.id}/resume`);
  await gone.receiver.receive(2);
});

it('is delivered by one server at a time, and by the other when that one stops', async () => {
  const { receiver } = await hooked();
  const ids = [await bowl(100)];
  await receiver.receive(1);
  const other = await new Scorebook(club.databaseUrl).start();
  try {
    for (const book of [other, club, other]) ids.push(await bowl(100 + ids.length, book));
    const position = await club.head();
    await until(async () => (await listed())[0].position === position);
    await club.stop();
    ids.push(await bowl(150, other));
    await receiver.receive(5);
    expect(receiver.items.map(({ id }) => id)).toEqual(ids);
  } finally {
    await other.stop();
    await club.start();
  }
});

it('is in a backup, and sends nothing from a restored one until it is resumed', async () => {
  const { receiver, hook } = await hooked();
  const file = path.join(scratchFolder(), 'club.backup');
  fs.writeFileSync(file, (await club.request('GET', '/v1/backup')).bytes);
  const copy = await Scorebook.empty();
  await copy.output('restore', file);
  await copy.start();
  try {
    const witness = await newReceiver();
    await copy.request('POST', '/v1/webhooks', { body: { url: witness.url } });
    const id = await bowl(100, copy);
    await witness.receive(1);
    expect([(await listed(copy))[0].paused, receiver.requests]).toEqual([true, []]);
    expect((await copy.request('POST', `/v1/webhooks/${hook.id}/resume`)).body.paused).toBe(false);
    await receiver.receive(1);
    const [{ body, headers }] = receiver.requests;
    expect(new Webhook(hook.secret).verify(body, headers)).toMatchObject({ id });
  } finally {
    await copy.stop();
  }
});

it('takes twenty, however they race', async () => {
  const { url } = await newReceiver();
  const answers = await Promise.all(Array.from({ length: 23 }, () => add({ url })));
  expect(answers.map(({ status }) => status).sort()).toEqual([...Array(20).fill(200), 413, 413, 413]);
});

it('refuses what is not a webhook', async () => {
  const { url } = await newReceiver();
  const faults = [
    ['url', {}],
    ['url', { url: url.replace('http', 'ftp') }],
    ['url', { url: `${url}a b` }],
    ['only', { url, only: ['centuries'] }],
    ['only', { url, only: [] }],
    ['after', { url, after: 1e9 }],
  ] as const;
  for (const [field, body] of faults)
    expect((await add(body)).body).toMatchObject({ status: 400, errors: [{ field }] });
  expect((await club.request('DELETE', `/v1/webhooks/${crypto.randomUUID()}`)).status).toBe(404);
  expect(await listed()).toEqual([]);
});
