import { type IQueryHandler, QueryHandler } from '@nestjs/cqrs';
import { ContestQuery, listContests } from '@scorebook/contests';
import { Database } from '@scorebook/database';
import { EventLog } from '@scorebook/event-store';
import { playersNow } from '@scorebook/players';
import { gameIn, linesIn } from '../projections/games';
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
    const rows = items.flatMap((id) => byId.get(id) ?? []);

    let bowlers = 0;
    const limit = rows.findIndex((row) => (bowlers += linesIn(row).length) > BOWLERS_IN_PAGE);
    if (limit > 0) return this.execute(Object.assign(query, { limit }));

    const games = rows.map(gameIn);
    const now = await playersNow(
      records,
      games.flatMap((game) => game.state.playerIds),
    );
    const fixtureIds = await records.holdersOf(items);
    return { items: games.map((game) => viewOfGame(game, now, fixtureIds)), next };
  }
}
