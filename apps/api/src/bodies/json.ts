import { isUtf8 } from 'node:buffer';
import { LIMITS, MEGABYTE, Refusal } from '@scorebook/refusal';
import type { FastifyContextConfig, FastifyInstance } from 'fastify';

/** Reads every body but an upload as JSON, since `curl -d` and many devices label theirs as something else. */
export function acceptJson(fastify: FastifyInstance): void {
  fastify.removeAllContentTypeParsers();
  fastify.addContentTypeParser(
    '*',
    { parseAs: 'buffer' },
    (_request, bytes: Buffer, done: (refusal: Error | null, body?: unknown) => void) => {
      const body = parse(bytes);
      if (body instanceof Refusal) done(body);
      else done(null, body);
    },
  );
  fastify.addHook('onRoute', (route) => {
    route.bodyLimit = bodyLimitOf(route.config);
  });
}

function bodyLimitOf({ file }: FastifyContextConfig = {}): number {
  // Escaping makes a large file larger; its reader checks its true size.
  return file && file.bytes > LIMITS.jsonBytes ? 2 * file.bytes : LIMITS.jsonBytes;
}

export function bodyTooLarge({ file }: FastifyContextConfig): Refusal {
  const { noun, bytes } = file ?? { noun: 'A JSON body', bytes: LIMITS.jsonBytes };
  return Refusal.tooLarge(`${noun} may be at most ${bytes / MEGABYTE} MB.`);
}

function parse(bytes: Buffer): unknown {
  if (!isUtf8(bytes)) return Refusal.malformed({ field: '', message: 'The body must be JSON in UTF-8.' });
  try {
    return JSON.parse(bytes.toString().replace(/^\uFEFF/, ''));
  } catch (error) {
    return Refusal.malformed({ field: '', message: `The body is not JSON: ${(error as Error).message}.` });
  }
}
