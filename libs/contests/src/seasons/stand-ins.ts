import { type FreeText, type Records, SHOWN_EVENTS } from '@scorebook/event-store';
import { standInForGroup } from '@scorebook/players';

/** A club's own award goes by its number, in its definition and in closed seasons alike. A built-in one names nobody. */
export async function standInForAward(found: FreeText, records: Records): Promise<string | undefined> {
  const { field, text, holder } = found;
  if (field !== 'award' && field !== 'title') return standInForGroup(found, records);
  const { rows } = await records.sql.query<{ award: string }>(
    `SELECT data ->> 'award' AS award FROM ${SHOWN_EVENTS} WHERE stream_id = ANY ($1) AND version = 1 ORDER BY position`,
    [await records.idsUnder(['award'])],
  );
  const number = rows.findIndex(({ award }) => award === holder.award) + 1;
  if (number === 0) return text;
  return field === 'title' ? `Award ${number}` : `withheld-${number}`;
}

/** A withheld season goes by its number, until it is renamed. */
export async function standInForSeason(found: FreeText, records: Records): Promise<string | undefined> {
  if (found.field !== 'name') return standInForAward(found, records);
  const { rows } = await records.sql.query<{ id: string }>(
    'SELECT stream_id AS id FROM log.events WHERE stream_id = ANY ($1) AND version = 1 ORDER BY position',
    [await records.idsUnder(['season'])],
  );
  return `Season ${rows.findIndex(({ id }) => id === found.streamId) + 1} (withheld)`;
}
