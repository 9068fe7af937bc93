import { type Records, addTo } from '@scorebook/event-store';
import { playersNow } from '../directory';
import { foldName } from '../domain/name';
import { playerAggregate } from '../domain/player';
import { NAMES } from '../names';
import type { MembershipView, MergedPlayerView, PlayerView } from './player.view';

// In SQL, since a command's answer is made inside the writer's transaction.
const NAMES_OF = `SELECT DISTINCT ON (player_id, folded) player_id, name, folded FROM projection.current_names
                  WHERE player_id = ANY ($1) ORDER BY player_id, folded, name`;
const GROUPS_OF = `SELECT player_id, group_name AS "group", from_date AS "from", to_date AS "to"
                   FROM projection.current_groups WHERE player_id = ANY ($1) ORDER BY folded`;
const MERGED_INTO = `SELECT current_id AS player_id, id, name FROM projection.players LEFT JOIN ${NAMES.name} ON digest = name_digest
                     WHERE current_id = ANY ($1) AND id <> current_id AND erased_number IS NULL ORDER BY folded, id`;

/** The version is that of the id asked for; the rest is of whoever it belongs to now. */
export async function viewsOfPlayers(records: Records, ids: string[]): Promise<PlayerView[]> {
  const now = await playersNow(records, ids);
  const currentIds = ids.map((id) => now(id).id);
  const [namesOf, groupsOf, mergedInto] = await Promise.all([
    byPlayer<{ name: string; folded: string }>(records, NAMES_OF, currentIds),
    byPlayer<MembershipView>(records, GROUPS_OF, currentIds),
    byPlayer<MergedPlayerView>(records, MERGED_INTO, currentIds),
  ]);
  return (await records.getAll(playerAggregate, ids)).map((stream) => {
    const { id, name, erased } = now(stream.id);
    const others = (namesOf.get(id) ?? []).filter((other) => other.folded !== foldName(name));
    const memberships = groupsOf.get(id) ?? [];
    return {
      id,
      version: stream.version,
      name,
      aliases: others.map((other) => other.name),
      erased,
      groups: memberships.map(({ group }) => group),
      memberships,
      merged: mergedInto.get(id) ?? [],
    };
  });
}

export async function viewOfPlayer(records: Records, id: string): Promise<PlayerView> {
  return (await viewsOfPlayers(records, [id]))[0] as PlayerView;
}

/** Who is a junior, and what else a member is called, is not public. */
export function asSeenByVisitor({ id, version, name, erased }: PlayerView): PlayerView {
  return { id, version, name, aliases: [], erased };
}

async function byPlayer<Row>({ sql }: Records, text: string, ids: string[]): Promise<Map<string, Row[]>> {
  const found = new Map<string, Row[]>();
  for (const { player_id, ...row } of (await sql.query<{ player_id: string }>(text, [ids])).rows)
    addTo(found, player_id, row as Row);
  return found;
}
