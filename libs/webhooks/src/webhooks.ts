import { randomBytes, randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Database, type WebhookModel } from '@scorebook/database';
import { EventLog, type Section } from '@scorebook/event-store';
import { LIMITS, Refusal, say, withTheId } from '@scorebook/refusal';
import { hasLinkLocalHost } from './link-local';
import type { Failure } from './post';

export type Webhook = WebhookModel;

export const WEBHOOKS: Section = {
  section: 'webhooks',
  table: 'internal.webhooks',
  order: 'created_at, id',
  changesWithoutEvents: true,
  // Trying a backup must send nothing.
  afterRestore: 'UPDATE internal.webhooks SET paused = true',
};

/** The webhooks, and how far each has got. They are kept beside the log, so that no URL or secret is in it. */
@Injectable()
export class Webhooks {
  constructor(
    private readonly database: Database,
    private readonly log: EventLog,
  ) {}

  list(): Promise<Webhook[]> {
    return this.database.prisma.webhook.findMany({ orderBy: [{ created_at: 'asc' }, { id: 'asc' }] });
  }

  async create(url: string, wanted: string[], after?: number): Promise<Webhook> {
    if (hasLinkLocalHost(url))
      throw Refusal.malformed({
        field: 'url',
        message:
          'url may not be a link-local address. Give the address or name that the receiver has on your network.',
      });
    const head = (await this.log.head()).position;
    if (after !== undefined && after > head)
      throw Refusal.malformed({ field: 'after', message: `after is ${after}, but the log ends at ${head}.` });
    const secret = `whsec_${randomBytes(32).toString('base64')}`;
    const data = {
      id: randomUUID(),
      url,
      wanted,
      secret,
      position: after ?? head,
      paused: false,
      created_at: new Date(),
    };
    return this.database.prisma.$transaction(async (transaction) => {
      await transaction.$executeRaw`LOCK internal.webhooks IN SHARE ROW EXCLUSIVE MODE`;
      if ((await transaction.webhook.count()) >= LIMITS.webhooks)
        throw Refusal.tooLarge(`There may be at most ${LIMITS.webhooks} webhooks. Delete one first.`);
      return transaction.webhook.create({ data });
    });
  }

  async delete(id: string): Promise<Webhook> {
    const webhook = await this.get(id);
    await this.database.prisma.webhook.deleteMany({ where: { id } });
    return webhook;
  }

  async resume(id: string): Promise<Webhook> {
    await this.database.prisma.webhook.updateMany({ where: { id }, data: { paused: false } });
    return this.get(id);
  }

  async noteDelivered(id: string, position: number): Promise<void> {
    await this.database.pool.query(
      `UPDATE ${WEBHOOKS.table} SET position = greatest(position, $2), last_delivered_at = $3, failing_since = NULL, last_error = NULL WHERE id = $1`,
      [id, position, new Date()],
    );
  }

  async noteFailure(id: string, { reason, isGone = false }: Failure): Promise<void> {
    await this.database.pool.query(
      `UPDATE ${WEBHOOKS.table} SET failing_since = coalesce(failing_since, $2), last_error = $3, paused = paused OR $4 WHERE id = $1`,
      [id, new Date(), reason, isGone],
    );
  }

  private async get(id: string): Promise<Webhook> {
    const webhook = await this.database.prisma.webhook.findUnique({ where: { id } });
    if (!webhook) throw Refusal.notFound(say`There is no webhook ${withTheId(id)}.`);
    return webhook;
  }
}
