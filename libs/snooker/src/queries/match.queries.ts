import { type IQueryHandler, QueryHandler } from '@nestjs/cqrs';
import { ContestQuery, listContests } from '@scorebook/contests';
import { Database } from '@scorebook/database';
import { EventLog, IdQuery } from '@scorebook/event-store';
import { playersNow } from '@scorebook/players';
import { matchAggregate } from '../domain/match';
import type { MatchPageView, MatchView } from './match.view';
import { showMatch } from './show-match';

export class ListMatches extends ContestQuery<MatchPageView> {}

@QueryHandler(ListMatches)
export class ListMatchesHandler implements IQueryHandler<ListMatches> {
  constructor(
    private readonly log: EventLog,
    private readonly database: Database,
  ) {}

  async execute(query: ListMatches): Promise<MatchPageView> {
    const records = this.log.records();
    const { items, next } = await listContests(this.database, records, 'match', query);
    // Read together here, they are then in memory for each item.
    const states = (await records.getAll(matchAggregate, items)).map(({ state }) => state);
    await playersNow(
      records,
      states.flatMap(({ playerIds }) => playerIds),
    );
    return { items: await Promise.all(items.map((id) => showMatch(records, id))), next };
  }
}

export class GetMatch extends IdQuery<MatchView> {}

@QueryHandler(GetMatch)
export class GetMatchHandler implements IQueryHandler<GetMatch> {
  constructor(private readonly log: EventLog) {}

  execute({ id }: GetMatch): Promise<MatchView> {
    return showMatch(this.log.records(), id);
  }
}
