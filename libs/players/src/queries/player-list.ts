import { Injectable } from '@nestjs/common';
import { type AboutQuery, EventLog, PagedQuery, type Records, addTo, pageOf } from '@scorebook/event-store';
import { OptionalField, kinds } from '@scorebook/fields';
import { LIMITS } from '@scorebook/refusal';
import { playersNow } from '../directory';
import { foldName } from '../domain/name';
import { playerAggregate } from '../domain/player';
import { NAMES } from '../names';
import { PlayerPageView, type PlayerView } from './player.view';

const DEFAULT_LIMIT = 100;

export class ListPlayers extends PagedQuery {
  static readonly about: AboutQuery = {
    route: '/v1/players',
    summary: 'Players, by name',
    answer: PlayerPageView,
    audience: 'anyone-who-reads-scores',
  };

  @OptionalField(
    kinds.line(LIMITS.nameLength),
    "Part of any of a player's names, with or without its accents.",
  )
  search?: string;
}

const PAGE_OF_PLAYERS = `
  SELECT id, sort_name FROM projection.current_players
  WHERE id = recorded_id AND sort_name > $1 AND ($2::text IS NULL OR strpos(sort_name, $2) > 0 OR id IN (
    SELECT current_id FROM ${NAMES} JOIN projection.players ON id = player_id
    WHERE strpos(projection.sort_name(folded), $2) > 0))
  ORDER BY sort_name LIMIT $3`;

@Injectable()
export class PlayerListHandler {
  constructor(private readonly log: EventLog) {}

  async execute(query: ListPlayers): Promise<PlayerPageView> {
    const records = this.log.records();
    const limit = query.limit ?? DEFAULT_LIMIT;
    const [, after = ''] =
      query.after(
        (list) => list === 'players',
        (name) => !name.includes('\0'),
      ) ?? [];
    const { rows } = await records.sql.query<{ id: string; sort_name: string }>(PAGE_OF_PLAYERS, [
      after,
      query.search && foldName(query.search),
      limit + 1,
    ]);
    const { items, next } = pageOf(rows, limit, (row) => ['players', row.sort_name]);
    return {
      items: await viewsOfPlayers(
        records,
        items.map((row) => row.id),
      ),
      next,
    };
  }
}

/** The version is that of the id asked for; the names are those of whoever it belongs to now. */
export async function viewsOfPlayers(records: Records, ids: string[]): Promise<PlayerView[]> {
  const now = await playersNow(records, ids);
  const { rows } = await records.sql.query<{ id: string; name: string; folded: string }>(
    `SELECT DISTINCT ON (current_id, folded) current_id AS id, name, folded FROM ${NAMES} JOIN projection.players ON id = player_id
     WHERE current_id = ANY ($1) ORDER BY current_id, folded, name`,
    [ids.map((id) => now(id).id)],
  );
  const names = new Map<string, typeof rows>();
  for (const row of rows) addTo(names, row.id, row);

  return (await records.getAll(playerAggregate, ids)).map((stream) => {
    const { id, name, erased } = now(stream.id);
    const aliases = (names.get(id) ?? [])
      .filter((other) => other.folded !== foldName(name))
      .map((other) => other.name);
    return { id, version: stream.version, name, aliases, erased };
  });
}
