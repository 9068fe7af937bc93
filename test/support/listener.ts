import { once } from 'node:events';
import http, { type IncomingMessage } from 'node:http';
import { ADMIN_KEY, type Scorebook } from './scorebook';
import { until } from './until';

interface Options {
  key?: string | null;
  headers?: Record<string, string>;
}

/** A reader of server-sent events. */
export class Listener {
  readonly messages: { id: number; data: ReturnType<typeof JSON.parse> }[] = [];
  ended = false;

  private constructor(readonly response: IncomingMessage) {
    let rest = '';
    response.setEncoding('utf8').on('data', (text) => {
      const blocks = (rest + text).split('\n\n');
      rest = blocks.pop() ?? '';
      for (const block of blocks) {
        const [, id, data] = /^id: (\d+)\ndata: (.*)$/s.exec(block) ?? [];
        if (data) this.messages.push({ id: Number(id), data: JSON.parse(data) });
      }
    });
    response.on('error', () => undefined).on('close', () => (this.ended = true));
  }

  /** Settles when the headers arrive. */
  static async to(book: Scorebook, route: string, { key = ADMIN_KEY, headers }: Options = {}) {
    const request = http.get(book.url + route, {
      agent: false,
      headers: { ...(key !== null && { authorization: `Bearer ${key}` }), ...headers },
    });
    const [response] = await once(request, 'response');
    request.on('error', () => undefined);
    if (response.statusCode !== 200) throw new Error(`${route} answered ${response.statusCode}.`);
    return new Listener(response);
  }

  get ids(): number[] {
    return this.messages.map(({ id }) => id);
  }

  reach(position: number): Promise<void> {
    return until(() => (this.messages.at(-1)?.id ?? 0) >= position);
  }

  close(): void {
    this.response.destroy();
  }
}

export const positions = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);
