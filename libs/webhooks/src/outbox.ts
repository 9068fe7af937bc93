import { hash } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { type Listing, ResultsFeed } from '@scorebook/contests';
import { LRUCache } from 'lru-cache';
import type { Message } from './post';
import type { Webhook } from './webhooks';

const LISTED_AT_A_TIME = 20;
/** So long, a name that has just been erased or changed may still be sent. */
const KEPT_MS = 1_000;

/** The results feed as messages. An item is put into words once for all the webhooks that are up to it. */
@Injectable()
export class Outbox {
  private readonly bodies = new LRUCache<string, Promise<Buffer>>({ max: 100, ttl: KEPT_MS });

  constructor(private readonly feed: ResultsFeed) {}

  list({ wanted }: Webhook, after: number): Promise<Listing[]> {
    return this.feed.list(after, LISTED_AT_A_TIME, wanted);
  }

  /** Its id is the same at every attempt, from any server, until the item moves. */
  async messageOf(webhook: Webhook, listing: Listing): Promise<Message> {
    const key = keyOf(listing);
    let body = this.bodies.get(key);
    if (!body) {
      body = this.feed.show([listing]).then(([item]) => Buffer.from(JSON.stringify(item)));
      this.bodies.set(key, body);
    }
    return { id: `msg_${hash('sha256', `${webhook.id} ${key}`).slice(0, 32)}`, body: await body };
  }
}

export const keyOf = ({ id, position }: Listing): string => `${id} ${position}`;
