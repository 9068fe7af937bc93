import type { FastifyRequest } from 'fastify';
import pino, { type DestinationStream, type Logger } from 'pino';

export type Log = Logger;
export const LOG = Symbol('log');

/** Nothing that a caller sent is written, since it may hold a key or a name. */
export function createLog(
  level: string,
  destination: DestinationStream = pino.destination({ dest: 2, sync: true }),
): Log {
  const serializers = {
    request: ({ method, routeOptions }: FastifyRequest) => `${method} ${routeOptions.url ?? '(no route)'}`,
    error: describe,
  };
  return pino(
    {
      level,
      serializers,
      base: undefined,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
    },
    destination,
  );
}

function describe(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error };
  return {
    type: error.name,
    code: (error as NodeJS.ErrnoException).code,
    // PostgreSQL, Prisma and V8 put the value at fault in quotes.
    message: error.message.replace(/["'].*["']/s, '"…"'),
    stack: error.stack?.split('\n').filter((line) => /^ {4}at /.test(line)),
  };
}
