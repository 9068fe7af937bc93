import { Injectable } from '@nestjs/common';
import { Keys } from '@scorebook/access';
import { Refusal } from '@scorebook/refusal';
import { Settings } from '@scorebook/settings';
import type { FastifyRequest } from 'fastify';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';

const WINDOW_SECONDS = 60;

/**
 * Finds whose key a request carries, and counts it against their limit, before its body is read. A Nest guard would
 * be too late for that; `ApiKeyGuard` then decides whether they may use the route.
 */
@Injectable()
export class Admission {
  private readonly limiter?: RateLimiterMemory;

  constructor(
    private readonly keys: Keys,
    private readonly settings: Settings,
  ) {
    if (settings.rateLimit > 0)
      this.limiter = new RateLimiterMemory({ points: settings.rateLimit, duration: WINDOW_SECONDS });
  }

  async admit(request: FastifyRequest): Promise<void> {
    const route = request.routeOptions.url ?? request.url;
    const isApi = route.startsWith('/v1/');
    const key = isApi ? keyIn(request) : undefined;
    let author = key ? await this.keys.knownHolderOf(key) : undefined;
    if (this.limiter && route !== '/health')
      await this.count(this.limiter, author ? `key ${author.name}` : `address ${request.ip}`);
    // Only now, since looking for a key that was just made costs a query.
    request.author = author ??= key ? await this.keys.holderOf(key) : undefined;

    if (author || !isApi) return;
    if (key !== undefined) throw Refusal.keyNeeded('This key is not known, or has been revoked.');
    if (!this.settings.publicRead || !['GET', 'HEAD'].includes(request.method)) throw Refusal.keyNeeded();
  }

  /** For a stream, which outlasts its admission. */
  async stillAdmits(request: FastifyRequest): Promise<boolean> {
    const key = keyIn(request);
    return key === undefined || (await this.keys.holderOf(key)) !== undefined;
  }

  private async count(limiter: RateLimiterMemory, caller: string): Promise<void> {
    await limiter.consume(caller).catch((usage: unknown) => {
      // The window ends on a timer, but what is left of it is read from the clock, which may have been set back.
      const left = Math.ceil((usage as RateLimiterRes).msBeforeNext / 1000);
      const retryAfterSeconds = Math.min(WINDOW_SECONDS, Math.max(1, left));
      const detail = `The limit is ${this.settings.rateLimit} requests a minute. Try again in ${retryAfterSeconds} s.`;
      throw new Refusal(429, 'rate-limited', detail, { retryAfterSeconds });
    });
  }
}

/** Another scheme is not ours: a proxy in front may have its own sign-in. */
function keyIn({ headers }: FastifyRequest): string | undefined {
  const bearer = /^Bearer(?: +(.*))?$/i.exec(headers.authorization ?? '');
  return bearer ? (bearer[1] ?? '') : undefined;
}
