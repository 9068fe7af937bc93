import { type Records, addTo } from '@scorebook/event-store';
import { playersNow } from '../directory';
import { foldName } from '../domain/name';
import { playerAggregate } from '../domain/player';
import type { PlayerView } from './player.view';

/** The version is that of the id asked for; the names are those of whoever it belongs to now. */
export async function viewsOfPlayers(records: Records, ids: string[]): Promise<PlayerView[]> {
  const now = await playersNow(records, ids);
  // In SQL, since a command's answer is made inside the writer's transaction.
  const { rows } = await records.sql.query<{ id: string; name: string; folded: string }>(
    `SELECT DISTINCT ON (player_id, folded) player_id AS id, name, folded FROM projection.current_names
     WHERE player_id = ANY ($1) ORDER BY player_id, folded, name`,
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

export async function viewOfPlayer(records: Records, id: string): Promise<PlayerView> {
  return (await viewsOfPlayers(records, [id]))[0] as PlayerView;
}
