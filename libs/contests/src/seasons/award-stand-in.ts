import { type FreeText, type Records, SHOWN_EVENTS } from '@scorebook/event-store';

/** A club's own award goes by its number, in its definition and in closed seasons alike. A built-in one names nobody. */
export async function standInForAward(
  { field, text, holder }: FreeText,
  records: Records,
): Promise<string | undefined> {
  if (field !== 'award' && field !== 'title') return undefined;
  const { rows } = await records.sql.query<{ award: string }>(
    `SELECT data ->> 'award' AS award FROM ${SHOWN_EVENTS} WHERE stream_id = ANY ($1) AND version = 1 ORDER BY position`,
    [await records.idsUnder(['award'])],
  );
  const number = rows.findIndex(({ award }) => award === holder.award) + 1;
  if (number === 0) return text;
  return field === 'title' ? `Award ${number}` : `withheld-${number}`;
}
