import { type ExecutionContext, applyDecorators, createParamDecorator } from '@nestjs/common';
import { RouteConfig } from '@nestjs/platform-fastify';
import { ApiSecurity } from '@nestjs/swagger';
import type { Author } from '@scorebook/access';
import type { AboutQuery } from '@scorebook/event-store';
import type { FastifyRequest } from 'fastify';

export type Audience = AboutQuery['audience'] | 'everyone';

interface RouteRules {
  audience: Audience;
  /** Outside the rate limit. */
  unmetered?: boolean;
}

declare module 'fastify' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- merges into Fastify's own
  interface FastifyContextConfig extends Partial<RouteRules> {}

  interface FastifyRequest {
    /** Whose key the request carries. */
    author: Author | undefined;
  }
}

/** A route without this needs an admin key. */
export function OpenTo(audience: Audience, rules: Omit<RouteRules, 'audience'> = {}): MethodDecorator {
  return applyDecorators(
    RouteConfig({ audience, ...rules }),
    ...(audience === 'everyone' ? [] : [ApiSecurity('key')]),
    ...(audience === 'anyone-who-reads-scores' ? [ApiSecurity({})] : []),
  );
}

export const KeyHolder = createParamDecorator(
  (_data: unknown, context: ExecutionContext) => context.switchToHttp().getRequest<FastifyRequest>().author,
);
