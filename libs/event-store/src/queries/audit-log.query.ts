import { type IQueryHandler, QueryHandler } from '@nestjs/cqrs';
import { Database } from '@scorebook/database';
import { OptionalField, kinds } from '@scorebook/fields';
import type { KnownStream } from '../aggregate';
import { stampOf } from '../log/chain';
import { EventLog } from '../log/event-log';
import { readStreams } from '../log/reading';
import { Registry } from '../registry';
import { PagedQuery, isCount, pageOf } from './paging';
import type { ToldEventView, ToldLogView } from './audit-log.view';

const DEFAULT_LIMIT = 50;

export class GetAuditLog extends PagedQuery<ToldLogView> {
  @OptionalField(kinds.id, 'Only the events of this frame, match, game or player.')
  stream?: string;
}

@QueryHandler(GetAuditLog)
export class AuditLogHandler implements IQueryHandler<GetAuditLog> {
  constructor(
    private readonly log: EventLog,
    private readonly registry: Registry,
    private readonly database: Database,
  ) {}

  async execute(query: GetAuditLog): Promise<ToldLogView> {
    const records = this.log.records();
    const limit = query.limit ?? DEFAULT_LIMIT;
    const [before = Number.MAX_SAFE_INTEGER] = query.after(isCount) ?? [];
    const found = await this.database.prisma.logEvent.findMany({
      select: { position: true, stream_id: true },
      where: { position: { lt: Number(before) }, stream_id: query.stream },
      orderBy: query.stream ? { version: 'desc' } : { position: 'desc' },
      take: limit + 1,
    });
    const rows = found.map(({ position, stream_id }) => ({ position: Number(position), stream_id }));
    const page = pageOf(rows, limit, (row) => [row.position]);
    const wanted = new Set(page.items.map((row) => row.position));
    const ids = [...new Set(page.items.map((row) => row.stream_id))];

    const items: ToldEventView[] = [];
    const streams = new Map<string, KnownStream>();
    for (const entry of await readStreams(records.sql, ids, { position: rows[0]?.position })) {
      const earlier = streams.get(entry.stream_id);
      const after = this.registry.apply(entry, earlier);
      streams.set(entry.stream_id, after);
      if (!wanted.has(entry.position)) continue;
      const { aggregate, event, stream } = after;
      items.push({
        ...stampOf(entry),
        streamId: stream.id,
        kind: aggregate.noun,
        version: stream.version,
        type: event.type,
        mends: false,
        ...(await this.registry.definitionOf(aggregate).describe(event, stream, records, earlier?.stream)),
        reason: (event.data as { reason?: string }).reason ?? null,
      });
    }
    return { items: items.sort((one, other) => other.position - one.position), next: page.next };
  }
}
