import { type IQueryHandler, QueryHandler } from '@nestjs/cqrs';
import { Database } from '@scorebook/database';
import { EventLog, PagedQuery, pageOf } from '@scorebook/event-store';
import { OptionalField, kinds } from '@scorebook/fields';
import { LIMITS } from '@scorebook/refusal';
import { foldName } from '../domain/name';
import { looksLike, outlineOf } from '../likeness';
import type { PlayerPageView } from './player.view';
import { asSeenByVisitor, viewsOfPlayers } from './show-player';

const DEFAULT_LIMIT = 100;

export class ListPlayers extends PagedQuery<PlayerPageView> {
  /** A visitor neither sees aliases nor finds anyone by one. */
  forVisitor = false;

  @OptionalField(
    kinds.line(LIMITS.nameLength),
    "Part of any of a player's names, with or without its accents.",
  )
  search?: string;

  @OptionalField(
    kinds.line(LIMITS.nameLength),
    'Those whom this name may be a misspelling of; nobody, if it is known.',
  )
  like?: string;
}

@QueryHandler(ListPlayers)
export class ListPlayersHandler implements IQueryHandler<ListPlayers> {
  constructor(
    private readonly log: EventLog,
    private readonly database: Database,
  ) {}

  async execute(query: ListPlayers): Promise<PlayerPageView> {
    const { currentPlayer } = this.database.prisma;
    const limit = query.limit ?? DEFAULT_LIMIT;
    const [, after] =
      query.after(
        (list) => list === 'players',
        (name) => !name.includes('\0'),
      ) ?? [];
    const rows = await currentPlayer.findMany({
      where: {
        id: { equals: currentPlayer.fields.recorded_id },
        recorded_id:
          query.like === undefined
            ? undefined
            : { in: await this.lookalikesOf(query.like, query.forVisitor) },
        sort_name: { gt: after },
        OR: query.search === undefined ? undefined : await this.havingInName(query.search, query.forVisitor),
      },
      orderBy: { sort_name: 'asc' },
      take: limit + 1,
    });
    const { items, next } = pageOf(rows, limit, (row) => ['players', row.sort_name]);
    const ids = items.map((row) => row.id);
    const players = await viewsOfPlayers(this.log.records(), ids);
    return { items: query.forVisitor ? players.map(asSeenByVisitor) : players, next };
  }

  private async lookalikesOf(name: string, shownNameOnly: boolean): Promise<string[]> {
    const given = foldName(name);
    const { currentName, currentPlayer } = this.database.prisma;
    const names = shownNameOnly
      ? (await currentPlayer.findMany({ where: { erased: false } })).map((player) => ({
          player_id: player.id,
          folded: foldName(player.name),
        }))
      : await currentName.findMany({ select: { player_id: true, folded: true } });
    if (names.some(({ folded }) => folded === given)) return [];
    const outline = outlineOf(given);
    return names.filter(({ folded }) => looksLike(outline, outlineOf(folded))).map((each) => each.player_id);
  }

  private async havingInName(search: string, shownNameOnly: boolean) {
    // Prisma makes this a LIKE pattern as it is.
    const sort_name = { contains: foldName(search).replace(/[\\%_]/g, '\\$&') };
    if (shownNameOnly) return [{ sort_name }];
    const names = await this.database.prisma.currentName.findMany({ where: { sort_name } });
    return [{ sort_name }, { id: { in: names.map((name) => name.player_id) } }];
  }
}
