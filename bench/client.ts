import { randomUUID } from 'node:crypto';
import http from 'node:http';

export type Command = [name: string, body: object];

/** One kept-alive connection. Any refusal ends the benchmark. */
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

  batch(commands: Command[]): Promise<void> {
    return this.post('/v1/commands', {
      commands: commands.map(([type, body]) => ({ type, commandId: randomUUID(), ...body })),
    });
  }

  /** Reads a stream and drops it. Gives the means to close it. */
  watch(path: string): () => void {
    const { port, key } = this;
    const headers = { authorization: `Bearer ${key}` };
    let isClosed = false;
    const request = http.get({ agent: false, host: '127.0.0.1', port, path, headers }, (response) => {
      if (response.statusCode !== 200) throw new Error(`${path} was refused.`);
      response.resume();
    });
    request.on('error', (error) => {
      if (!isClosed) throw error;
    });
    return () => {
      isClosed = true;
      request.destroy();
    };
  }

  close(): void {
    this.agent.destroy();
  }

  private request(method: string, path: string, extra: object, body?: string): Promise<void> {
    const { agent, port, key } = this;
    const headers = { ...extra, authorization: `Bearer ${key}` };
    return new Promise((resolve, reject) => {
      const request = http.request({ agent, host: '127.0.0.1', port, method, path, headers }, (response) => {
        if (Number(response.statusCode) < 300) response.on('end', resolve).resume();
        else response.on('data', (text) => reject(new Error(`${path} was refused: ${String(text)}`)));
      });
      request.on('error', reject).end(body);
    });
  }
}
