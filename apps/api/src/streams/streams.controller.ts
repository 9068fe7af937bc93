import { Controller, Get, Req, Res } from '@nestjs/common';
import { ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { Keys, PublicRead, Roles } from '@scorebook/access';
import {
  type EntryFilter,
  EventLog,
  Follower,
  ONLY_STREAM,
  ONLY_TYPES,
  isCount,
  viewsOfEvents,
} from '@scorebook/event-store';
import { ApiInput, Field, Input, OptionalField, kinds } from '@scorebook/fields';
import { Refusal } from '@scorebook/refusal';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { OpenStreams, message } from './open-streams';
import { Scoreboards } from './scoreboards';
import { Topics } from './topics';

class FollowEvents {
  @OptionalField(
    kinds.wholeNumber(0),
    'The last position already seen; 0 by default. Last-Event-ID overrides it.',
  )
  after?: number;

  @OptionalField(kinds.id, ONLY_STREAM)
  stream?: string;

  @OptionalField(kinds.words, ONLY_TYPES)
  type?: string[];
}

class WatchLive {
  @OptionalField(kinds.id, 'Only this frame, game or fixture.')
  id?: string;

  @OptionalField(kinds.flag, 'With an id: begin with its present state. Last-Event-ID implies it.')
  current?: boolean;
}

const MOST_TOPICS = 100;

const topics = kinds.textThat(
  `1 to ${MOST_TOPICS} ids or words, with commas between`,
  {},
  (text) => /^[\w-]{1,36}(,[\w-]{1,36})*$/.test(text) && text.split(',').length <= MOST_TOPICS,
);

class WatchChanges {
  @Field(topics, 'Ids; kinds, such as `game`; `names`; `result`; or `anything`.')
  of!: string;

  @OptionalField(kinds.wholeNumber(0), 'The last position already seen. Last-Event-ID overrides it.')
  after?: number;
}

const content = { 'text/event-stream': { schema: { type: 'string' } } };

@Controller('/v1')
export class StreamsController {
  constructor(
    private readonly streams: OpenStreams,
    private readonly scoreboards: Scoreboards,
    private readonly topics: Topics,
    private readonly follower: Follower,
    private readonly log: EventLog,
    private readonly keys: Keys,
  ) {}

  @Get('/events/stream')
  @Roles('viewer')
  @ApiTags('Audit')
  @ApiOperation({ operationId: 'FollowEvents', summary: 'Events as they are recorded' })
  @ApiInput(FollowEvents)
  @ApiOkResponse({ content, description: "Each message's data is an EventView, and its id the position." })
  events(
    @Input(FollowEvents) { after = 0, stream, type }: FollowEvents,
    @Req() request: FastifyRequest,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const from = lastEventIdIn(request) ?? after;
    const filter = { stream, type: this.log.checkTypes(type) };
    return this.streams.send(request, reply, (ended) =>
      this.eventsAfter(from, ended, filter, request.author?.role === 'admin'),
    );
  }

  @Get('/live')
  @PublicRead()
  @ApiTags('Scoreboards')
  @ApiOperation({ operationId: 'WatchLive', summary: 'Frames and games as they change' })
  @ApiInput(WatchLive)
  @ApiOkResponse({
    content,
    description: "Each message's data is `{ frame }`, `{ game }` or, by its id alone, `{ fixture }`.",
  })
  async live(
    @Input(WatchLive) query: WatchLive,
    @Req() request: FastifyRequest,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const { id, current = lastEventIdIn(request) !== undefined } = query;
    const { position } = await this.log.head();
    const one = id === undefined ? undefined : await this.scoreboards.find(id, request.author);
    return this.streams.send(request, reply, (ended) =>
      this.scoreboards.watch(position, ended, one, current),
    );
  }

  @Get('/changes')
  @PublicRead()
  @ApiTags('Scoreboards')
  @ApiOperation({ operationId: 'WatchChanges', summary: 'Word of which things have changed' })
  @ApiInput(WatchChanges)
  @ApiOkResponse({
    content,
    description: "Each message's data is `{ changed: [topic] }`, and its id a position.",
  })
  changes(
    @Input(WatchChanges) { of, after }: WatchChanges,
    @Req() request: FastifyRequest,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const from = lastEventIdIn(request) ?? after;
    return this.streams.send(request, reply, (ended) =>
      this.topics.watch(of.toLowerCase().split(','), from, ended),
    );
  }

  private async *eventsAfter(
    position: number,
    ended: AbortSignal,
    filter: EntryFilter,
    forAdmin: boolean,
  ): AsyncGenerator<string> {
    for await (const entries of this.follower.follow(position, ended, filter)) {
      const events = await viewsOfEvents(entries, forAdmin, this.keys);
      yield events.map((event) => message(event.position, event)).join('');
    }
  }
}

function lastEventIdIn({ headers }: FastifyRequest): number | undefined {
  const header = String(headers['last-event-id'] ?? '');
  if (header === '') return undefined;
  if (isCount(header)) return Number(header);
  throw Refusal.malformed({
    field: 'Last-Event-ID',
    message: 'Last-Event-ID must be a position in the log.',
  });
}
