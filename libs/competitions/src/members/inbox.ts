import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import type { Author } from '@scorebook/access';
import { OptionalField, kinds } from '@scorebook/fields';
import { CompetitionReader } from '../queries/competition-query';
import { showFixtures } from '../queries/show-fixture';
import type { InboxView } from './members.view';

const DEFAULT_LIMIT = 50;

export class GetInbox extends Query<InboxView> {
  reader?: Author;

  @OptionalField(
    kinds.wholeNumber(0, 200),
    `The most in each list; ${DEFAULT_LIMIT} by default. With 0, only the counts.`,
  )
  limit?: number;
}

/** Only a bowling league plays its byes. */
const TO_SETTLE = `
  SELECT fixture_id AS id, CASE WHEN agreement IN ('waiting', 'disputed') THEN agreement ELSE 'overdue' END AS list
  FROM projection.competitions c JOIN projection.fixture_scores f ON competition_id = c.id
  WHERE c.status = 'open' AND (agreement IN ('waiting', 'disputed') OR
    f.status IN ('scheduled', 'in-progress') AND played_on < $1 AND NOT struck AND home_id IS NOT NULL
      AND (away_id IS NOT NULL OR sport = 'bowling' AND format = 'league'))
  ORDER BY played_on, start_time, fixture_id`;

@QueryHandler(GetInbox)
export class GetInboxHandler extends CompetitionReader implements IQueryHandler<GetInbox> {
  async execute({ limit = DEFAULT_LIMIT, reader }: GetInbox): Promise<InboxView> {
    const records = this.log.records();
    const { rows } = await records.sql.query<Record<'id' | 'list', string>>(TO_SETTLE, [
      this.settings.calendar.today(),
    ]);
    const inbox: InboxView = {
      counts: { disputed: 0, waiting: 0, overdue: 0 },
      disputed: [],
      waiting: [],
      overdue: [],
    };
    for (const name of ['disputed', 'waiting', 'overdue'] as const) {
      const ids = rows.filter(({ list }) => list === name).map(({ id }) => id);
      inbox.counts[name] = ids.length;
      if (ids.length > 0 && limit > 0) inbox[name] = await showFixtures(records, ids.slice(0, limit), reader);
    }
    return inbox;
  }
}
