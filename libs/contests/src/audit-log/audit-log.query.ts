import { type IQueryHandler, QueryHandler } from '@nestjs/cqrs';
import { Keys } from '@scorebook/access';
import {
  EventLog,
  type EventTraits,
  type KnownStream,
  PagedQuery,
  type Records,
  Registry,
  SHOWN_EVENTS,
  isCount,
  pageOf,
  readStreams,
  stampOf,
} from '@scorebook/event-store';
import { OptionalField, checkDaysInOrder, kinds } from '@scorebook/fields';
import { getPlayer, playerReference, recordedIdsOf } from '@scorebook/players';
import { LIMITS, Refusal } from '@scorebook/refusal';
import { Settings } from '@scorebook/settings';
import { AllPlay } from '../all-play';
import type { ToldEventView, ToldLogView } from './audit-log.view';

const DEFAULT_LIMIT = 50;

export class GetAuditLog extends PagedQuery<ToldLogView> {
  @OptionalField(kinds.id, 'Only the events of this frame, match, game or player.')
  stream?: string;

  @OptionalField(
    kinds.id,
    "As `stream`, but with a frame's match, a match's frames, or the corrections of a fixture's play.",
  )
  contest?: string;

  @OptionalField(
    playerReference,
    'Only the events of this player, by name or id, and of the play that they are or were in.',
  )
  player?: string;

  @OptionalField(kinds.line(LIMITS.nameLength), 'Only those recorded with the key of this name.')
  key?: string;

  @OptionalField(kinds.line(LIMITS.nameLength), 'Only those of one kind of thing, such as `game`.')
  kind?: string;

  @OptionalField(kinds.flag, 'Only the events that are marked with `mends`.')
  corrections?: boolean;

  @OptionalField(kinds.bound, "The first day of recording, by the club's calendar.")
  from?: string;

  @OptionalField(kinds.bound, 'The last day of recording.')
  to?: string;
}

const MATCHING_EVENTS = `
  SELECT position, stream_id, recorded_by FROM ${SHOWN_EVENTS}
  WHERE position < $1
    AND ($2::uuid IS NULL OR stream_id = $2)
    AND ($3::uuid[] IS NULL OR stream_id = ANY ($3) OR (stream_id = ANY ($12) AND type = ANY ($13)))
    AND ($4::uuid[] IS NULL OR stream_id = ANY ($4))
    AND ($5::text IS NULL OR lower(recorded_by) = lower($5))
    AND ($6::text[] IS NULL OR type = ANY ($6) OR (type = ANY ($10) AND data ->> 'reason' IS NOT NULL)
         OR (type = ANY ($11) AND version > 1))
    AND ($7::timestamptz IS NULL OR recorded_at >= $7)
    AND ($8::timestamptz IS NULL OR recorded_at < $8)
  ORDER BY position DESC LIMIT $9`;

/** Only a correction takes play from a player, and only its earlier events still say that it was theirs. */
const CORRECTED_PLAY_NAMING = `
  SELECT DISTINCT stream_id FROM log.events
  WHERE stream_id = ANY (ARRAY(SELECT stream_id FROM log.events WHERE type = ANY ($1))) AND data::text ~ $2`;

@QueryHandler(GetAuditLog)
export class AuditLogHandler implements IQueryHandler<GetAuditLog> {
  constructor(
    private readonly log: EventLog,
    private readonly registry: Registry,
    private readonly allPlay: AllPlay,
    private readonly settings: Settings,
    private readonly keys: Keys,
  ) {}

  async execute(query: GetAuditLog): Promise<ToldLogView> {
    const records = this.log.records();
    const limit = query.limit ?? DEFAULT_LIMIT;
    const rows = await this.find(query, limit + 1, records);
    const page = pageOf(rows, limit, (row) => [row.position]);
    const wanted = new Set(page.items.map((row) => row.position));
    const ids = [...new Set(page.items.map((row) => row.stream_id))];

    const members = await this.keys.membersNamed(page.items.map((row) => row.recorded_by));
    const items: ToldEventView[] = [];
    const streams = new Map<string, KnownStream>();
    for (const entry of await readStreams(records.sql, ids, { position: rows[0]?.position })) {
      const earlier = streams.get(entry.stream_id);
      const after = this.registry.apply(entry, earlier);
      streams.set(entry.stream_id, after);
      if (!wanted.has(entry.position)) continue;
      const { aggregate, event, stream } = after;
      const { reason = null } = event.data as { reason?: string };
      const { corrects } = this.registry.traitsOf(event.type);
      items.push({
        ...stampOf(entry),
        ...members.get(entry.recorded_by),
        streamId: stream.id,
        kind: aggregate.noun,
        version: stream.version,
        type: event.type,
        mends:
          corrects === 'with a reason'
            ? reason !== null
            : corrects === 'after the first'
              ? stream.version > 1
              : corrects === true,
        ...(await this.registry.definitionOf(aggregate).describe(event, stream, records, earlier?.stream)),
        reason,
      });
    }
    return { items: items.sort((one, other) => other.position - one.position), next: page.next };
  }

  private async find(query: GetAuditLog, limit: number, records: Records) {
    const { stream, contest, player, key, from, to } = query;
    if (from && to) checkDaysInOrder(from, to);
    const [before = Number.MAX_SAFE_INTEGER] = query.after(isCount) ?? [];
    const types = this.typesFor(query);
    const { rows } = await records.sql.query<{ position: number; stream_id: string; recorded_by: string }>(
      MATCHING_EVENTS,
      [
        before,
        stream,
        contest && (await this.withRelated([contest], records)),
        player && (await this.streamsOfPlayer(player, records)),
        key?.trim(),
        types?.always,
        from && this.settings.calendar.boundsOf(from).start,
        to && this.settings.calendar.boundsOf(to).end,
        limit,
        types?.withReason,
        types?.afterTheFirst,
        contest && (await this.withRelated(await this.heldBy(contest, records), records)),
        this.correctionsOfPlay,
      ],
    );
    return rows;
  }

  private async withRelated(ids: string[], records: Records): Promise<string[]> {
    const streams = await records.load(ids);
    return ids.flatMap((id) => {
      const known = streams.get(id);
      return [
        id,
        ...((known && this.allPlay.kinds.get(known.aggregate)?.relatedTo?.(known.stream.state)) ?? []),
      ];
    });
  }

  /** A stream that holds others, as a fixture holds its play, has their ids among its keys. */
  private async heldBy(id: string, records: Records): Promise<string[]> {
    const known = (await records.load([id])).get(id);
    const keys = known && this.registry.definitionOf(known.aggregate).keysOf?.(known.stream.state);
    return keys?.filter((key) => kinds.UUID.test(key)) ?? [];
  }

  private get correctionsOfPlay(): string[] {
    const types = [...this.allPlay.kinds.keys()].flatMap(({ events }) => Object.keys(events));
    return types.filter((type) => this.registry.traitsOf(type).corrects);
  }

  private async streamsOfPlayer(reference: string, records: Records): Promise<string[]> {
    const ids = await recordedIdsOf(records, await getPlayer(records, reference));
    const played = await records.prisma?.contest.findMany({
      select: { id: true },
      where: { player_ids: { hasSome: ids } },
    });
    const { rows } = await records.sql.query<{ stream_id: string }>(CORRECTED_PLAY_NAMING, [
      this.correctionsOfPlay,
      ids.join('|'),
    ]);
    return [...ids, ...(played ?? []).map(({ id }) => id), ...rows.map((row) => row.stream_id)];
  }

  private typesFor({ kind, corrections }: GetAuditLog) {
    if (!kind && !corrections) return undefined;
    const aggregates = [...this.registry.definitions.keys()];
    const chosen = aggregates.filter(({ noun }) => !kind || noun === kind.toLowerCase());
    if (chosen.length === 0) {
      const nouns = aggregates.map(({ noun }) => noun).sort();
      throw Refusal.malformed({ field: 'kind', message: `kind must be one of ${nouns.join(', ')}.` });
    }
    const types = chosen.flatMap(({ events }) => Object.keys(events));
    const correcting = (when: EventTraits['corrects']) =>
      types.filter((type) => this.registry.traitsOf(type).corrects === when);
    return {
      always: corrections ? correcting(true) : types,
      withReason: correcting('with a reason'),
      afterTheFirst: correcting('after the first'),
    };
  }
}
