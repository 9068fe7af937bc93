import type { Progress } from '@scorebook/event-store';
import { Refusal } from '@scorebook/refusal';
import type { FastifyRequest } from 'fastify';

/** Stops work on the whole log once whoever asked for it has gone. */
export function whileAwaited({ socket }: FastifyRequest): Progress {
  return () => {
    if (socket.destroyed) throw new Refusal(408, 'request-timeout', 'Nobody is waiting for the answer.');
  };
}
