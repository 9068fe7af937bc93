import { randomUUID } from 'node:crypto';
import http from 'node:http';

/** One kept-alive connection. Any answer but 200 ends the benchmark. */
export class Client {
  private readonly agent = new http.Agent({ keepAlive: true, maxSockets: 1 });
  private readonly port: string;

  constructor(
    url: string,
    private readonly key: string,
  ) {
    this.port = new URL(url).port;
  }

  get(path: string): Promise<void> {
    return this.request('GET', path, {});
  }

  send(command: string, body: object): Promise<void> {
    return this.post(`/v1/commands/${command}`, body, { 'idempotency-key': randomUUID() });
  }

  post(path: string, body: object, headers = {}): Promise<void> {
    return this.request(
      'POST',
      path,
      { ...headers, 'content-type': 'application/json' },
      JSON.stringify(body),
    );
  }

  close(): void {
    this.agent.destroy();
  }

  private request(method: string, path: string, extra: object, body?: string): Promise<void> {
    const { agent, port, key } = this;
    const headers = { ...extra, authorization: `Bearer ${key}` };
    return new Promise((resolve, reject) => {
      const request = http.request({ agent, host: '127.0.0.1', port, method, path, headers }, (response) => {
        if (response.statusCode === 200) response.on('end', resolve).resume();
        else response.on('data', (text) => reject(new Error(`${path} was refused: ${String(text)}`)));
      });
      request.on('error', reject).end(body);
    });
  }
}
