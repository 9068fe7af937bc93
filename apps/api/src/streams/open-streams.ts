import { once } from 'node:events';
import type { OutgoingHttpHeaders } from 'node:http';
import { Injectable } from '@nestjs/common';
import { actsAs } from '@scorebook/access';
import { isOutage } from '@scorebook/database';
import { LogReplaced } from '@scorebook/event-store';
import { LIMITS, Refusal } from '@scorebook/refusal';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Admission } from '../access/admission';

const KEY_CHECK_MS = 500;
const HEARTBEAT_MS = 15_000;
const LONGEST_STALL_MS = 60_000;

export function message(position: number, data: object): string {
  return `id: ${position}\ndata: ${JSON.stringify(data)}\n\n`;
}

/** Server-sent events that wait for a slow reader; Nest's `@Sse` would queue for one without bound. */
@Injectable()
export class OpenStreams {
  private readonly endings = new Set<AbortController>();

  constructor(private readonly admission: Admission) {}

  async send(
    request: FastifyRequest,
    reply: FastifyReply,
    messages: (ended: AbortSignal) => AsyncIterable<string>,
  ): Promise<void> {
    this.checkRoom(request);
    const response = reply.hijack().raw;
    const ending = new AbortController();
    const end = () => {
      ending.abort();
    };
    this.endings.add(ending);
    response.once('close', end);
    if (request.socket.destroyed) end();
    response.writeHead(200, {
      ...(reply.getHeaders() as OutgoingHttpHeaders),
      'content-type': 'text/event-stream; charset=utf-8',
      'x-accel-buffering': 'no',
    });
    response.flushHeaders();
    // Left open, it would hold up the next request on a connection that its client takes to be free.
    if (request.method === 'HEAD') end();

    const timers = [
      setInterval(() => void this.endUnlessAdmitted(request, end), KEY_CHECK_MS),
      setInterval(() => response.writableNeedDrain || response.write(':\n\n'), HEARTBEAT_MS),
    ];
    try {
      for await (const text of messages(ending.signal)) {
        if (ending.signal.aborted) break;
        if (response.write(text)) continue;
        const stall = setTimeout(end, LONGEST_STALL_MS);
        await once(response, 'drain', { signal: ending.signal }).finally(() => {
          clearTimeout(stall);
        });
      }
    } catch (error) {
      // The client connects again, and then starts from what the database holds.
      const isExpected = isOutage(error) || error instanceof LogReplaced || error instanceof Refusal;
      if (!ending.signal.aborted && !isExpected) throw error;
    } finally {
      for (const timer of timers) clearInterval(timer);
      this.endings.delete(ending);
      end();
      if (response.writableNeedDrain) response.destroy();
      else response.end();
    }
  }

  endAll(): void {
    for (const ending of this.endings) ending.abort();
  }

  /** Half are kept for the club's own screens, so that visitors and members cannot shut them out. */
  private checkRoom({ author }: FastifyRequest): void {
    if (this.endings.size < LIMITS.openStreams * (actsAs(author, 'viewer') ? 1 : 0.5)) return;
    const detail = 'This server has as many streams open as it can take. Try again shortly, or poll instead.';
    throw Refusal.unavailable('too-many-streams', detail).with({ retryAfterSeconds: 10 });
  }

  /** While the database is away the key cannot be checked, but there is nothing to send either. */
  private async endUnlessAdmitted(request: FastifyRequest, end: () => void): Promise<void> {
    if (!(await this.admission.stillAdmits(request).catch(isOutage))) end();
  }
}
