import { Injectable } from '@nestjs/common';
import { Keys, type NewKeyView, hashOfKey, newKey } from '@scorebook/access';
import { EventStore, type Records, type UnitOfWork } from '@scorebook/event-store';
import { Refusal } from '@scorebook/refusal';
import { type Named, getPlayer } from './directory';

/** Makes keys under the writer's lock, so that none is made for a player who is being erased or removed. */
@Injectable()
export class MemberKeys {
  constructor(
    private readonly store: EventStore,
    private readonly keys: Keys,
  ) {}

  create(player: string): Promise<NewKeyView> {
    return this.change(async (unit) => makeKeyFor(unit, await getPlayer(unit, player)));
  }

  async change<Answer>(work: (unit: UnitOfWork) => Promise<Answer>): Promise<Answer> {
    const answer = await this.store.underLock(work);
    this.keys.forget();
    return answer;
  }
}

/** Its name is in every event that it causes, so it says nothing of the person. A club's own key may have had one like it. */
const INSERT = `
  INSERT INTO internal.api_keys (name, role, hash, created_at, player_id)
  SELECT 'member-' || coalesce(max(substring(name FROM '(?i)^member-([0-9]+)$')::numeric) + 1, 1), 'member', $1, $2, $3
  FROM internal.api_keys RETURNING name`;

export async function makeKeyFor({ sql }: UnitOfWork, { id, name, erased }: Named): Promise<NewKeyView> {
  if (erased) throw Refusal.impossible('player-erased', `${name} cannot have a key.`);
  const key = newKey();
  const { rows } = await sql.query<{ name: string }>(INSERT, [hashOfKey(key), new Date(), id]);
  return { name: rows[0]?.name ?? '', role: 'member', player: name, playerId: id, key };
}

/** The keys that were made for these recorded ids, the newest first. */
export async function keysMadeFor({ sql }: Records, recordedIds: readonly string[]) {
  const { rows } = await sql.query<{ name: string; playerId: string; works: boolean }>(
    `SELECT name, player_id AS "playerId", revoked_at IS NULL AND paused_at IS NULL AS works
     FROM internal.api_keys WHERE player_id = ANY ($1) ORDER BY created_at DESC`,
    [recordedIds],
  );
  return rows;
}

export async function revokeKeysOf({ sql }: UnitOfWork, recordedIds: readonly string[]): Promise<void> {
  const text =
    'UPDATE internal.api_keys SET revoked_at = $2 WHERE player_id = ANY ($1) AND revoked_at IS NULL';
  await sql.query(text, [recordedIds, new Date()]);
}
