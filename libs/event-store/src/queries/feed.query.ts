import { Injectable } from '@nestjs/common';
import { OptionalField, kinds } from '@scorebook/fields';
import { LIMITS } from '@scorebook/refusal';
import type { AboutQuery } from '../area';
import { CheckpointView } from '../commands/receipt.view';
import type { LogEntry } from '../log/chain';
import { EventLog } from '../log/event-log';
import { type EventView, FeedView } from './feed.view';

const DEFAULT_LIMIT = 100;

export class ListEvents {
  static readonly about: AboutQuery = {
    route: '/v1/events',
    summary: 'Events in the order of the log',
    answer: FeedView,
    audience: 'key-holders',
  };

  @OptionalField(kinds.wholeNumber(0), 'The last position already seen.')
  after?: number;

  @OptionalField(
    kinds.wholeNumber(1, LIMITS.itemsInPage),
    `The most events to give; ${DEFAULT_LIMIT} by default.`,
  )
  limit?: number;

  @OptionalField(kinds.id, 'Only the events of this frame, match, game or player.')
  stream?: string;
}

export class GetCheckpoint {
  static readonly about: AboutQuery = {
    route: '/v1/audit/checkpoint',
    summary: "The log's head, to be kept elsewhere",
    answer: CheckpointView,
    audience: 'key-holders',
  };
}

@Injectable()
export class FeedHandler {
  constructor(private readonly log: EventLog) {}

  async execute(query: ListEvents | GetCheckpoint): Promise<FeedView | CheckpointView> {
    if (!(query instanceof ListEvents)) return this.log.head();
    const entries = await this.log.entriesAfter(query.after ?? 0, query.limit ?? DEFAULT_LIMIT, query.stream);
    return { items: entries.map(viewOfEvent) };
  }
}

export function viewOfEvent(entry: LogEntry): EventView {
  return {
    position: entry.position,
    streamId: entry.stream_id,
    version: entry.version,
    type: entry.type,
    schemaVersion: entry.schema_version,
    data: entry.data,
    occurredAt: entry.occurred_at,
    recordedAt: entry.recorded_at,
    recordedBy: entry.recorded_by,
    hash: entry.hash,
  };
}
