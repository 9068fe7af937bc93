import { type ArgumentsHost, Catch, type ExceptionFilter, HttpException, Inject } from '@nestjs/common';
import { isDiskFull, isOutage } from '@scorebook/database';
import { Refusal } from '@scorebook/refusal';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { LOG, type Log } from './log';
import { OUTAGES } from './status/outages';

const EVENT_STREAM = 'text/event-stream';
const STREAMS = /^\/v1\/(live|changes|events\/stream)$/;

/** Answers every failure in the form of RFC 9457. */
@Catch()
export class ProblemFilter implements ExceptionFilter {
  constructor(@Inject(LOG) private readonly log: Log) {}

  catch(error: unknown, host: ArgumentsHost): void {
    const http = host.switchToHttp();
    this.answer(error, http.getRequest(), http.getResponse());
  }

  answer(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
    const refusal = error instanceof Refusal ? error : this.explain(error, request);
    if (reply.raw.headersSent) return;
    if (refusal.status === 401) reply.header('www-authenticate', 'Bearer');
    const { retryAfterSeconds } = refusal.particulars;
    if (retryAfterSeconds) reply.header('retry-after', retryAfterSeconds);
    if (
      retryAfterSeconds &&
      request.headers.accept === EVENT_STREAM &&
      STREAMS.test(request.routeOptions.url ?? '')
    ) {
      // A browser's EventSource gives up for good on any other status, but comes back to a stream that ends.
      reply
        .status(200)
        .type(EVENT_STREAM)
        .send(`: ${refusal.code}\nretry: ${1000 * retryAfterSeconds}\n\n`);
      return;
    }
    reply.status(refusal.status).type('application/problem+json').send(refusal.asProblem());
  }

  private explain(error: unknown, request: FastifyRequest): Refusal {
    if (isOutage(error)) {
      const { logged, refusal } = OUTAGES[isDiskFull(error) ? 'disk-full' : 'unavailable'];
      this.log.warn({ request, error }, logged);
      return refusal();
    }
    const status = error instanceof HttpException ? error.getStatus() : statusOf(error);
    if (status === 404 || status === 403 || status === 414)
      return Refusal.notFound(
        `There is nothing to ${request.method} at this address; /docs lists the routes.`,
      );
    if (status === 413) return Refusal.tooLarge('The body is larger than any command takes.');
    if (status < 500)
      return Refusal.malformed({
        field: '',
        message: `The request is malformed: ${(error as Error).message}.`,
      });
    this.log.error({ request, error }, 'A request failed');
    return new Refusal(500, 'internal-error', "Scorebook met a fault of its own; the server's log has it.");
  }
}

function statusOf(error: unknown): number {
  return (error as { statusCode?: number } | undefined)?.statusCode ?? 500;
}
