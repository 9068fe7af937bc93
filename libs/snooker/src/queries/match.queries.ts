import { type IQueryHandler, QueryHandler } from '@nestjs/cqrs';
import { ContestQuery } from '@scorebook/contests';
import { EventLog, VersionQuery } from '@scorebook/event-store';
import { matchAggregate, summaryOfMatch } from '../domain';
import { SNOOKER_MATCHES } from '../projections/matches';
import type { MatchPageView, MatchView } from './match.view';
import { showMatchAsOf, viewOfMatch } from './show-match';
import { listSummaries } from './summaries';

export class GetMatch extends VersionQuery<MatchView> {}

@QueryHandler(GetMatch)
export class GetMatchHandler implements IQueryHandler<GetMatch> {
  constructor(private readonly log: EventLog) {}

  async execute({ id, version }: GetMatch): Promise<MatchView> {
    return showMatchAsOf(this.log.records(), await this.log.read(matchAggregate, id, version));
  }
}

export class ListMatches extends ContestQuery<MatchPageView> {}

const MATCHES = { aggregate: matchAggregate, table: SNOOKER_MATCHES, fromState: summaryOfMatch };

@QueryHandler(ListMatches)
export class ListMatchesHandler implements IQueryHandler<ListMatches> {
  constructor(private readonly log: EventLog) {}

  async execute(query: ListMatches): Promise<MatchPageView> {
    const records = this.log.records();
    const { items: matches, next } = await listSummaries(records, MATCHES, query);
    const fixtureIds = await records.holdersOf(matches.map(({ id }) => id));
    return {
      items: matches.map((match) => viewOfMatch(match, match.state, match.people, fixtureIds)),
      next,
    };
  }
}
