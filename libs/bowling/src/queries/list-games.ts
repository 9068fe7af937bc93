import { type IQueryHandler, QueryHandler } from '@nestjs/cqrs';
import { ContestQuery, listContests } from '@scorebook/contests';
import { EventLog } from '@scorebook/event-store';
import { playersNow } from '@scorebook/players';
import { LISTED_GAMES } from '../projections/games';
import type { GamePageView } from './game.view';
import { viewOfGame } from './show-game';

/** A thousand games of a hundred players would not fit in memory, so such a page ends early. */
const BOWLERS_IN_PAGE = 10_000;

export class ListGames extends ContestQuery<GamePageView> {}

@QueryHandler(ListGames)
export class ListGamesHandler implements IQueryHandler<ListGames> {
  constructor(private readonly log: EventLog) {}

  async execute(query: ListGames): Promise<GamePageView> {
    const records = this.log.records();
    const { items: games, next } = await listContests(records, LISTED_GAMES, query);
    let bowlers = 0;
    const limit = games.findIndex(({ state }) => (bowlers += state.cards.length) > BOWLERS_IN_PAGE);
    if (limit >= 0) return this.execute(Object.assign(query, { limit }));
    const [now, fixtureIds] = await Promise.all([
      playersNow(
        records,
        games.flatMap((game) => game.state.playerIds),
      ),
      records.holdersOf(games.map(({ id }) => id)),
    ]);
    return { items: games.map((game) => viewOfGame(game, now, fixtureIds)), next };
  }
}
