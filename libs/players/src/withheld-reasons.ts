import type { Records } from '@scorebook/event-store';
import { erasedPlayers } from './directory';
import { namedIn } from './domain/named-in';
import { NAMES } from './names';

// A reason is hashed into the log, so it cannot be erased. An erasure notes where those that hold the name stand,
// and whatever puts the log into words leaves them out.

const WITHHELD = 'withheld, since it names an erased player';

const EVERY_REASON = `
  SELECT reason #>> '{}' AS text, array_agg(position::float8) AS positions
  FROM log.events, jsonb_path_query(data::jsonb, 'strict $.**.reason') reason
  WHERE data::text LIKE '%"reason"%' AND reason <> 'null' GROUP BY 1`;

/** The positions of the events with a reason that names the player who has these ids. */
export async function findReasonsNaming({ sql }: Records, ids: string[]): Promise<number[]> {
  const { rows: names } = await sql.query<{ name: string; own: boolean }>(
    `SELECT name, player_id = ANY ($1) AS own FROM ${NAMES.name}`,
    [ids],
  );
  const namesOf = (isOwn: boolean) => names.filter(({ own }) => own === isOwn).map(({ name }) => name);
  const isNamed = namedIn(namesOf(true), namesOf(false));
  const { rows } = await sql.query<{ text: string; positions: number[] }>(EVERY_REASON);
  const positions = rows.flatMap(({ text, positions }) => (isNamed(text) ? positions : []));
  return [...new Set(positions)].sort((one, other) => one - other);
}

export async function withheldReasons(records: Records): Promise<Set<number>> {
  return new Set((await erasedPlayers(records)).flatMap(({ state }) => state.withheld));
}

export function withoutReasons<Entry extends { data: object }>(entry: Entry): Entry {
  const text = JSON.stringify(entry.data, (field, value: unknown) =>
    field === 'reason' && value ? WITHHELD : value,
  );
  return { ...entry, data: JSON.parse(text) as object };
}
