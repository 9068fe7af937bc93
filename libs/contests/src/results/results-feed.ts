import { Injectable, type Type } from '@nestjs/common';
import { Database } from '@scorebook/database';
import { EventLog, type Records } from '@scorebook/event-store';
import { playersNow } from '@scorebook/players';
import { Refusal } from '@scorebook/refusal';
import { AllPlay } from '../all-play';
import type { Shown } from '../contest';
import { CONTESTS } from '../projections/contests';
import { highlightsOf } from './highlights';
import type { ResultView } from './result.view';

/** Something beside play that has results, such as a fixture. */
export interface ResultSource {
  kind: string;
  view: Type<Shown>;
  /** SQL giving an `id` and a `position`, which is null for one that never had a result. */
  positions: string;
  show(records: Records, ids: string[]): Promise<Shown[]>;
}

/** Where something stands in the feed. */
export interface Listing {
  position: number;
  kind: string;
  id: string;
  /** The log's head when it was listed. */
  head: number;
}

/** Everything that has ever had a result, once, in the order in which the results last changed. */
@Injectable()
export class ResultsFeed {
  readonly sources: ResultSource[] = [];

  constructor(
    private readonly allPlay: AllPlay,
    private readonly log: EventLog,
    private readonly database: Database,
  ) {}

  get views(): [kind: string, view: Type][] {
    return [
      ...[...this.allPlay.kinds.values()].map(({ aggregate, view }): [string, Type] => [
        aggregate.noun,
        view,
      ]),
      ...this.sources.map(({ kind, view }): [string, Type] => [kind, view]),
    ];
  }

  /** An `only` in lower case. A word that nothing could match is a slip, and would look like a quiet feed. */
  checkOnly(only: readonly string[] = []): string[] {
    const highlights = [...this.allPlay.kinds.values()].flatMap((kind) => Object.keys(kind.highlights));
    const known = [...new Set([...this.views.map(([kind]) => kind), ...highlights])];
    const words = only.map((word) => word.toLowerCase());
    const unknown = words.find((word) => !known.includes(word));
    if (unknown === undefined) return words;
    throw Refusal.malformed({
      field: 'only',
      message: `only has ${unknown}, which is none of ${known.join(', ')}.`,
    });
  }

  /** Up to `limit`, and any more that share the last one's position. An empty `only` lets everything through. */
  async list(after: number, limit: number, only: readonly string[]): Promise<Listing[]> {
    const tables = [
      `SELECT result_position AS position, kind, id, highlights, 0 AS source FROM ${CONTESTS.name}`,
      ...this.sources.map(
        ({ kind, positions }) =>
          `SELECT position, '${kind}' AS kind, id, '{}'::text[] AS highlights, 1 AS source FROM (${positions}) given`,
      ),
    ];
    const first = 'ORDER BY position FETCH FIRST $2 ROWS WITH TIES';
    const pages = tables.map(
      (table) =>
        `(SELECT * FROM (${table}) results
          WHERE position > $1 AND (cardinality($3::text[]) = 0 OR kind = ANY ($3) OR highlights && $3) ${first})`,
    );
    const { rows } = await this.database.pool.query<Listing>(
      `SELECT position, kind, id, (SELECT max(position) FROM log.events) AS head
       FROM (SELECT * FROM (${pages.join(' UNION ALL ')}) pages ${first}) page ORDER BY position, source, id`,
      [after, limit, only],
    );
    return rows;
  }

  /** Play is shown as it stood when it was listed, so that an item agrees with its position and with `only`. */
  async show(listings: readonly Listing[]): Promise<ResultView[]> {
    const records = this.log.records({ position: listings[0]?.head });
    const idsOf = (wanted: (kind: string) => boolean) =>
      listings.filter(({ kind }) => wanted(kind)).map(({ id }) => id);
    const shown = new Map<string, Shown>();
    for (const source of this.sources) {
      const ids = idsOf((kind) => kind === source.kind);
      if (ids.length > 0) for (const view of await source.show(records, ids)) shown.set(view.id, view);
    }
    const play = await this.allPlay.load(
      records,
      idsOf((kind) => !this.sources.some((source) => source.kind === kind)),
    );

    const items: ResultView[] = [];
    for (const { position, kind, id } of listings) {
      const contest = play.get(id);
      const view = contest ? await contest.kind.show(records, id) : shown.get(id);
      if (!view) throw new Error(`The results feed lists ${id}, which the log lacks; run scorebook verify.`);
      const feats = contest ? highlightsOf(contest.kind, contest.state) : [];
      const now = await playersNow(
        records,
        feats.map(({ playerId }) => playerId),
      );
      const highlights = feats.map(({ type, playerId, value }) => ({
        type,
        playerId: now(playerId).id,
        player: now(playerId).name,
        value,
      }));
      items.push({ position, kind, id, status: view.status, highlights, [kind]: view });
    }
    return items;
  }
}
