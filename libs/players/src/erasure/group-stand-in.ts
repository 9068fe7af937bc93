import type { FreeText, Records } from '@scorebook/event-store';
import { foldName } from '../domain/name';

const AS_FIRST_JOINED = `
  SELECT data ->> 'group' AS name FROM log.events
  WHERE stream_id = ANY ($1) AND type = 'PlayerJoinedGroup' GROUP BY 1 ORDER BY min(position)`;

/** A withheld group goes by its number, for its members and its awards alike, so it stays one group. */
export async function standInForGroup(
  { field, text }: FreeText,
  records: Records,
): Promise<string | undefined> {
  if (field !== 'group') return undefined;
  const { rows } = await records.sql.query<{ name: string }>(AS_FIRST_JOINED, [
    await records.idsUnder(['player']),
  ]);
  const groups = [...new Set(rows.map(({ name }) => foldName(name)))];
  return `Group ${groups.indexOf(foldName(text)) + 1} (withheld)`;
}
