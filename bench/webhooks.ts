import { once } from 'node:events';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import { Client } from './client';
import { type Result, interleaved, median, rateAgainst } from './measuring';
import type { Postgres } from './postgres';
import { SCOREBOOK, createKey, serve } from './processes';
import { play } from './rounds';

const WEBHOOKS = 20;
const SERVERS = 5;
/** Half are dead: they never answer, or hang up. */
const RECEIVERS = ['/live', '/silent', '/live', '/hangs-up'];

export async function* measureWebhooks(postgres: Postgres): AsyncGenerator<Result> {
  let delivered = 0;
  const receiver = http.createServer((request, response) => {
    request.resume();
    if (request.url === '/hangs-up') response.destroy();
    if (request.url === '/live') response.end(() => delivered++);
  });
  await once(receiver.listen(0, '127.0.0.1'), 'listening');
  const { port } = receiver.address() as AddressInfo;

  // The backlog of one round must not be sent during the other side's, so each round has a server of its own.
  async function roundWith(webhooks: number): Promise<number> {
    const database = await postgres.createDatabase();
    const key = await createKey(database, 'admin');
    const server = await serve(database, SCOREBOOK);
    const admin = new Client(server.url, key);
    for (let number = 0; number < webhooks; number++) {
      const url = `http://127.0.0.1:${port}${RECEIVERS[number % RECEIVERS.length] ?? ''}`;
      await admin.post('/v1/webhooks', { url });
    }
    admin.close();
    const rates: number[] = [];
    for (let turn = 0; turn < 7; turn++) rates.push(await play(server, key, 16));
    await server.stop();
    // The first turns warm the server up.
    return median(rates.slice(4));
  }
  const { some, none } = await interleaved(SERVERS, {
    some: () => roundWith(WEBHOOKS),
    none: () => roundWith(0),
  });
  receiver.close().closeAllConnections();
  if (delivered === 0) throw new Error('No webhook was delivered.');
  yield rateAgainst(`Commands with ${WEBHOOKS} webhooks, half of them dead`, some, none, 0.9);
}
