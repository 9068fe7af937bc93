import { once } from 'node:events';
import http, { type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { until } from '../support/until';

/** A webhook's receiver on loopback. */
export class Receiver {
  readonly requests: { path: string; headers: IncomingHttpHeaders; body: string; at: number }[] = [];
  answer: (response: ServerResponse) => unknown = (response) => response.writeHead(204).end();
  url = '';

  private readonly server = http.createServer(async (request, response) => {
    const body = await text(request).catch(() => undefined);
    if (body === undefined) return;
    this.requests.push({ path: request.url ?? '', headers: request.headers, body, at: performance.now() });
    this.answer(response);
  });

  static async start(): Promise<Receiver> {
    const receiver = new Receiver();
    await once(receiver.server.listen(0, '127.0.0.1'), 'listening');
    receiver.url = `http://127.0.0.1:${(receiver.server.address() as AddressInfo).port}/`;
    return receiver;
  }

  get items() {
    return this.requests.map(({ body }) => JSON.parse(body));
  }

  get messageIds() {
    return this.requests.map(({ headers }) => headers['webhook-id']);
  }

  answerWith(status: number, headers = {}): void {
    this.answer = (response) => response.writeHead(status, headers).end('A private reply');
  }

  receive(count: number): Promise<void> {
    return until(() => this.requests.length >= count);
  }

  stop(): void {
    this.server.close().closeAllConnections();
  }
}
