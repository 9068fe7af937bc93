import { Injectable } from '@nestjs/common';
import { Keys, requireRole } from '@scorebook/access';
import { Refusal } from '@scorebook/refusal';
import { Settings } from '@scorebook/settings';
import type { FastifyRequest } from 'fastify';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';

/** Every request passes here before its body is read, which a Nest guard would be too late for. */
@Injectable()
export class Door {
  private readonly limiter?: RateLimiterMemory;

  constructor(
    private readonly keys: Keys,
    private readonly settings: Settings,
  ) {
    if (settings.rateLimit > 0)
      this.limiter = new RateLimiterMemory({ points: settings.rateLimit, duration: 60 });
  }

  async admit(request: FastifyRequest): Promise<void> {
    const { audience = audienceOfUnmarked(request), unmetered } = request.routeOptions.config;
    const key = audience === 'everyone' ? undefined : keyIn(request);
    const author = (request.author = key ? await this.keys.holderOf(key) : undefined);
    if (this.limiter && !unmetered)
      await this.count(this.limiter, author ? `key ${author.name}` : `address ${request.ip}`);

    if (audience === 'everyone') return;
    if (author) {
      if (!audience) requireRole(author, 'admin', 'This route');
      return;
    }
    if (key !== undefined) throw unauthorised('This key is not known, or has been revoked.');
    if (audience !== 'anyone-who-reads-scores' || !this.settings.publicRead)
      throw unauthorised('This needs a key, sent in the header Authorization: Bearer <key>.');
  }

  /** For a stream, which outlasts its admission. */
  async stillAdmits(request: FastifyRequest): Promise<boolean> {
    const key = keyIn(request);
    return key === undefined || (await this.keys.holderOf(key)) !== undefined;
  }

  private async count(limiter: RateLimiterMemory, caller: string): Promise<void> {
    await limiter.consume(caller).catch((usage: unknown) => {
      const retryAfterSeconds = Math.max(1, Math.ceil((usage as RateLimiterRes).msBeforeNext / 1000));
      const detail = `The limit is ${this.settings.rateLimit} requests a minute. Try again in ${retryAfterSeconds} s.`;
      throw new Refusal(429, 'rate-limited', detail, { retryAfterSeconds });
    });
  }
}

function audienceOfUnmarked({ is404, url }: FastifyRequest) {
  if (!is404) return undefined;
  return url.startsWith('/v1/') ? 'anyone-who-reads-scores' : 'everyone';
}

/** Another scheme is not ours: a proxy in front may have its own sign-in. */
function keyIn({ headers }: FastifyRequest): string | undefined {
  const bearer = /^Bearer(?: +(.*))?$/i.exec(headers.authorization ?? '');
  return bearer ? (bearer[1] ?? '') : undefined;
}

const unauthorised = (detail: string) => new Refusal(401, 'unauthorised', detail);
