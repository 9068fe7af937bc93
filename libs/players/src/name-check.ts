import type { PlayerNameModel, Queryable } from '@scorebook/database';
import { foldName } from './domain/name';
import { NAMES, digestOfName } from './names';

/** Names lie outside the chain. Each must be one that the log vouches for, and may be gone only if the log says so. */
export async function findFaultInNames(sql: Queryable): Promise<string | undefined> {
  const { rows: events } = await sql.query<{ id: string; type: string; digest: string | null }>(
    `SELECT stream_id AS id, type, data->>'nameDigest' AS digest FROM log.events
     WHERE type IN ('PlayerRegistered', 'PlayerRenamed', 'PlayerAliasAdded', 'PlayerNameRemoved', 'PlayerErased')`,
  );
  const erased = new Set(events.filter(({ type }) => type === 'PlayerErased').map(({ id }) => id));
  const due = new Map(events.filter(({ id }) => !erased.has(id)).map(({ id, digest }) => [digest, id]));
  for (const { type, digest } of events) if (type === 'PlayerNameRemoved') due.delete(digest);

  const { rows: names } = await sql.query<PlayerNameModel>(`TABLE ${NAMES.name}`);
  for (const { digest, player_id, name, folded, salt } of names) {
    if (due.get(digest) !== player_id || digestOfName(salt, name) !== digest || foldName(name) !== folded)
      return `A name stored for player ${player_id} is not one that the log gave them.`;
    due.delete(digest);
  }
  for (const id of due.values()) return `A name of player ${id} is missing, and they were never erased.`;
  return undefined;
}
