import { type IQueryHandler, QueryHandler } from '@nestjs/cqrs';
import { ContestQuery, listContests } from '@scorebook/contests';
import { Database } from '@scorebook/database';
import { EventLog, VersionQuery } from '@scorebook/event-store';
import { matchAggregate, type MatchSummary } from '../domain';
import type { MatchPageView, MatchView } from './match.view';
import { showMatchAsOf, viewOfMatch } from './show-match';
import { summariesOf } from './summaries';

export class GetMatch extends VersionQuery<MatchView> {}

@QueryHandler(GetMatch)
export class GetMatchHandler implements IQueryHandler<GetMatch> {
  constructor(private readonly log: EventLog) {}

  async execute({ id, version }: GetMatch): Promise<MatchView> {
    return showMatchAsOf(this.log.records(), await this.log.read(matchAggregate, id, version));
  }
}

export class ListMatches extends ContestQuery<MatchPageView> {}

@QueryHandler(ListMatches)
export class ListMatchesHandler implements IQueryHandler<ListMatches> {
  constructor(
    private readonly log: EventLog,
    private readonly database: Database,
  ) {}

  async execute(query: ListMatches): Promise<MatchPageView> {
    const records = this.log.records();
    const { items: ids, next } = await listContests(this.database, records, matchAggregate.noun, query);
    const rows = await this.database.prisma.snookerMatch.findMany({ where: { id: { in: ids } } });
    const matches = await summariesOf<MatchSummary>(records, ids, rows);
    const fixtureIds = await records.holdersOf(ids);
    return {
      items: matches.map((match) => viewOfMatch(match, match.summary, match.people, fixtureIds)),
      next,
    };
  }
}
