import { type IQueryHandler, QueryHandler } from '@nestjs/cqrs';
import { ContestQuery, listContests } from '@scorebook/contests';
import { EventLog, type Stream } from '@scorebook/event-store';
import { playersNow } from '@scorebook/players';
import type { ShownGame } from '../domain/game';
import { LISTED_GAMES, type ListedGame, gameIn } from '../projections/games';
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
    const { items, next } = await listContests<ListedGame>(records, LISTED_GAMES, query);
    const inPlay = await records.load(items.flatMap(({ id, version }) => (version === null ? id : [])));
    const games: Stream<ShownGame>[] = [];
    let bowlers = 0;
    for (const row of items) {
      const game =
        row.version === null ? (inPlay.get(row.id)?.stream as Stream<ShownGame> | undefined) : gameIn(row);
      bowlers += game?.state.cards.length ?? 0;
      if (bowlers > BOWLERS_IN_PAGE) return this.execute(Object.assign(query, { limit: games.length }));
      if (game) games.push(game);
    }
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
