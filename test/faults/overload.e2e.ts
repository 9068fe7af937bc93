import { MOST_WAITING } from '@scorebook/event-store';
import { holdLock } from '../support/held-lock';
import { Listener, positions } from '../support/listener';
import { Scorebook } from '../support/scorebook';
import { until } from '../support/until';

let book: Scorebook;

beforeAll(async () => (book = await Scorebook.serving()));
afterAll(() => book.stop());

it('answers 503 with Retry-After once the queue is full, and records only what it accepted', async () => {
  await book.send('RegisterPlayer', { name: 'Ann' });
  const start = (index: number) =>
    book.attempt('StartGame', { players: ['Ann'], commandId: `game-${index}` });
  const lock = await holdLock(book);
  const sent = [start(0)];
  try {
    await lock.awaited();
    sent.push(...positions(1, MOST_WAITING + 20).map(start));
    const refused = await Promise.race(sent);
    expect(refused.body).toMatchObject({ status: 503, code: 'busy' });
    expect(refused.headers.get('retry-after')).toBe('1');
    expect((await book.get('/v1/players')).items).toHaveLength(1);
  } finally {
    await lock.release();
  }

  const statuses = (await Promise.all(sent)).map(({ status }) => status);
  expect(new Set(statuses)).toEqual(new Set([200, 503]));
  expect(await book.head()).toBe(1 + statuses.filter((status) => status === 200).length);
  for (const [index, status] of statuses.entries()) if (status === 503) await start(index);
  expect(await book.head()).toBe(1 + sent.length);
});

it('waits for a reader that stops reading, and holds up nobody else', async () => {
  const after = await book.head();
  const stalled = await Listener.to(book, `/v1/events/stream?after=${after}`);
  stalled.response.pause();
  const keen = await Listener.to(book, `/v1/events/stream?after=${after}`);

  // About 18 MB of events, well beyond what the sockets can hold.
  const reason = '🎱'.repeat(500);
  for (let frames = 0; frames < 20; frames++) {
    const frameId = (await book.send('StartFrame', { players: ['Ann', 'Bob'] })).frame.id;
    const commands = Array(400).fill({ type: 'RestartFrame', frameId, reason });
    expect((await book.request('POST', '/v1/commands', { body: { commands } })).status).toBe(200);
  }
  const head = await book.head();
  await keen.reach(head);
  keen.close();

  // Had the server queued this event for the stalled reader, it would be too late to change it.
  const olderThanTheSharedTail = head - 500;
  await book.sql(`ALTER TABLE log.events DISABLE TRIGGER USER;
    UPDATE log.events SET recorded_by = 'read late' WHERE position = ${olderThanTheSharedTail}`);
  stalled.response.resume();
  await until(() => stalled.ended || stalled.messages.at(-1)?.id === head);
  // On a slow machine it may have stalled for long enough to be dropped.
  const headers = { 'last-event-id': String(stalled.ids.at(-1) ?? after) };
  const resumed = await Listener.to(book, '/v1/events/stream', { headers });
  if (stalled.ids.at(-1) !== head) await resumed.reach(head);
  for (const reader of [stalled, resumed]) reader.close();

  const received = [...stalled.messages, ...resumed.messages];
  expect(received.map(({ id }) => id)).toEqual(positions(after + 1, head));
  expect(received.find(({ id }) => id === olderThanTheSharedTail).data.recordedBy).toBe('read late');
});
