import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import { OptionalField, kinds } from '@scorebook/fields';
import { LIMITS } from '@scorebook/refusal';
import type { ResultPageView, ResultView } from './result.view';
import { ResultsFeed } from './results-feed';

const DEFAULT_LIMIT = 100;
const SHOWN_AT_A_TIME = 50;

export const ONLY = 'Kinds (frame, match, game, fixture) and types of highlight. An item needs one of them.';

export class ListResults extends Query<ResultPageView> {
  @OptionalField(kinds.wholeNumber(0), 'The last position already seen.')
  after?: number;

  @OptionalField(
    kinds.wholeNumber(1, LIMITS.itemsInPage),
    `The most items to give, but for those that share a position; ${DEFAULT_LIMIT} by default.`,
  )
  limit?: number;

  @OptionalField(kinds.words, ONLY)
  only?: string[];
}

@QueryHandler(ListResults)
export class ListResultsHandler implements IQueryHandler<ListResults> {
  constructor(private readonly feed: ResultsFeed) {}

  async execute({ after = 0, limit = DEFAULT_LIMIT, only }: ListResults): Promise<ResultPageView> {
    const listings = await this.feed.list(after, limit, this.feed.checkOnly(only));
    const items: ResultView[] = [];
    let bytes = 0;
    while (listings.length > 0) {
      for (const item of await this.feed.show(listings.splice(0, SHOWN_AT_A_TIME))) {
        if (bytes > LIMITS.pageBytes && item.position !== items.at(-1)?.position) return { items };
        bytes += JSON.stringify(item).length;
        items.push(item);
      }
    }
    return { items };
  }
}
