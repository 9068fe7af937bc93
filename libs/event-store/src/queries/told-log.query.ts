import { Injectable } from '@nestjs/common';
import { OptionalField, kinds } from '@scorebook/fields';
import type { AboutQuery } from '../area';
import { Catalog, type KnownStream, stampOf } from '../catalog';
import { EventLog } from '../log/event-log';
import { readStreams } from '../log/reading';
import { PagedQuery, isCount, pageOf } from './paging';
import { type ToldEventView, ToldLogView } from './told-log.view';

const DEFAULT_LIMIT = 50;

export class TellLog extends PagedQuery {
  static readonly about: AboutQuery = {
    route: '/v1/audit/log',
    summary: 'The log in plain words, newest first',
    answer: ToldLogView,
    audience: 'key-holders',
  };

  @OptionalField(kinds.id, 'Only the events of this frame, match, game or player.')
  stream?: string;
}

@Injectable()
export class TellLogHandler {
  constructor(
    private readonly log: EventLog,
    private readonly catalog: Catalog,
  ) {}

  async execute(query: TellLog): Promise<ToldLogView> {
    const records = this.log.records();
    const limit = query.limit ?? DEFAULT_LIMIT;
    const [before = Number.MAX_SAFE_INTEGER] = query.after(isCount) ?? [];
    const { rows } = await records.sql.query<{ position: number; stream_id: string }>(
      `SELECT position, stream_id FROM log.events WHERE position < $1 AND ($3::uuid IS NULL OR stream_id = $3)
       ORDER BY ${query.stream ? 'version' : 'position'} DESC LIMIT $2`,
      [before, limit + 1, query.stream],
    );
    const page = pageOf(rows, limit, (row) => [row.position]);
    const wanted = new Set(page.items.map((row) => row.position));
    const ids = [...new Set(page.items.map((row) => row.stream_id))];

    const items: ToldEventView[] = [];
    const streams = new Map<string, KnownStream>();
    for (const entry of await readStreams(records.sql, ids, { position: rows[0]?.position })) {
      const after = this.catalog.apply(entry, streams.get(entry.stream_id));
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
        ...(await this.catalog.modelOf(aggregate).tell(event, stream, records)),
        reason: (event.data as { reason?: string }).reason ?? null,
      });
    }
    return { items: items.sort((one, other) => other.position - one.position), next: page.next };
  }
}
