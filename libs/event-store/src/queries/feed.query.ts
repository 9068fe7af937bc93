import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import { Keys } from '@scorebook/access';
import { OptionalField, kinds } from '@scorebook/fields';
import { LIMITS } from '@scorebook/refusal';
import type { CheckpointView } from '../commands/receipt.view';
import type { ShownEntry } from '../log/chain';
import { EventLog } from '../log/event-log';
import type { EventView, FeedView } from './feed.view';

const DEFAULT_LIMIT = 100;

export const ONLY_STREAM = 'Only the events of this frame, match, game, player or other record.';
export const ONLY_TYPES = 'Only events of these types.';

export class ListEvents extends Query<FeedView> {
  forAdmin = false;

  @OptionalField(kinds.wholeNumber(0), 'The last position already seen.')
  after?: number;

  @OptionalField(
    kinds.wholeNumber(1, LIMITS.itemsInPage),
    `The most events to give; ${DEFAULT_LIMIT} by default. A page of large events ends sooner.`,
  )
  limit?: number;

  @OptionalField(kinds.id, ONLY_STREAM)
  stream?: string;

  @OptionalField(kinds.words, ONLY_TYPES)
  type?: string[];
}

@QueryHandler(ListEvents)
export class ListEventsHandler implements IQueryHandler<ListEvents> {
  constructor(
    private readonly log: EventLog,
    private readonly keys: Keys,
  ) {}

  async execute({ after = 0, limit = DEFAULT_LIMIT, stream, type, forAdmin }: ListEvents): Promise<FeedView> {
    const entries = await this.log.entriesAfter(after, limit, { stream, type: this.log.checkTypes(type) });
    return { items: await viewsOfEvents(entries, forAdmin, this.keys) };
  }
}

export class GetCheckpoint extends Query<CheckpointView> {}

@QueryHandler(GetCheckpoint)
export class GetCheckpointHandler implements IQueryHandler<GetCheckpoint> {
  constructor(private readonly log: EventLog) {}

  execute(): Promise<CheckpointView> {
    return this.log.head();
  }
}

export async function viewsOfEvents(
  entries: ShownEntry[],
  forAdmin: boolean,
  keys: Keys,
): Promise<EventView[]> {
  const members = await keys.membersNamed(entries.map((entry) => entry.recorded_by));
  return entries.map((entry) => Object.assign(viewOfEvent(entry, forAdmin), members.get(entry.recorded_by)));
}

function viewOfEvent(shown: ShownEntry, forAdmin: boolean): EventView {
  const entry = forAdmin ? { ...shown, ...shown.original, original: null } : shown;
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
    ...(entry.original && { withheld: true }),
  };
}
