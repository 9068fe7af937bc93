import { type IQueryHandler, QueryHandler } from '@nestjs/cqrs';
import { ContestQuery, listContests } from '@scorebook/contests';
import { Database } from '@scorebook/database';
import { EventLog, type Stream } from '@scorebook/event-store';
import { playersNow } from '@scorebook/players';
import type { ShownGame } from '../domain/game';
import { gameIn } from '../projections/games';
import type { GamePageView } from './game.view';
import { viewOfGame } from './show-game';

/** A thousand games of a hundred players would not fit in memory, so such a page ends early. */
const BOWLERS_IN_PAGE = 10_000;

export class ListGames extends ContestQuery<GamePageView> {}

@QueryHandler(ListGames)
export class ListGamesHandler implements IQueryHandler<ListGames> {
  constructor(
    private readonly log: EventLog,
    private readonly database: Database,
  ) {}

  async execute(query: ListGames): Promise<GamePageView> {
    const records = this.log.records();
    const { items, next } = await listContests(this.database, records, 'game', query);
    const found = await this.database.prisma.bowlingGame.findMany({
      where: { game_id: { in: items } },
      omit: { frames: true },
    });
    const byId = new Map(found.map((row) => [row.game_id, row]));
    const inPlay = await records.load(items.filter((id) => !byId.has(id)));
    const games: Stream<ShownGame>[] = [];
    let bowlers = 0;
    for (const id of items) {
      const row = byId.get(id);
      const game = row ? gameIn(row) : (inPlay.get(id)?.stream as Stream<ShownGame> | undefined);
      bowlers += game?.state.cards.length ?? 0;
      if (bowlers > BOWLERS_IN_PAGE) return this.execute(Object.assign(query, { limit: games.length }));
      if (game) games.push(game);
    }
    const now = await playersNow(
      records,
      games.flatMap((game) => game.state.playerIds),
    );
    const fixtureIds = await records.holdersOf(items);
    return { items: games.map((game) => viewOfGame(game, now, fixtureIds)), next };
  }
}
