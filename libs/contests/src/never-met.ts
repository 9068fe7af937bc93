import type { Aggregate, Change, Records } from '@scorebook/event-store';
import { type Merging, mergesIn } from '@scorebook/players';
import { Refusal } from '@scorebook/refusal';
import type { ContestKind } from './contest';

/** Two who were in one frame, match or game are two people, and cannot be merged. */
export async function checkNeverMet(
  changes: readonly Change[],
  records: Records,
  kinds: ReadonlyMap<Aggregate, ContestKind>,
): Promise<void> {
  for (const pair of await mergesIn(changes, records)) {
    const ids = await streamsNamingBoth(records, pair);
    const streams = await records.load(ids);
    for (const known of ids.flatMap((id) => streams.get(id) ?? [])) {
      const contest = kinds.get(known.aggregate)?.contestOf(known.stream.state);
      const isIn = ({ recordedIds }: Merging) => recordedIds.some((id) => contest?.playerIds.includes(id));
      if (!contest || !pair.every(isIn)) continue;
      throw Refusal.impossible(
        'players-met',
        `${pair[0].name} and ${pair[1].name} are two people: they met on ${contest.playedOn}, in ${known.aggregate.noun} ${known.stream.id}.`,
      );
    }
  }
}

/** It reads the whole log, since a merge is rare and a table could be damaged. */
async function streamsNamingBoth({ sql }: Records, pair: Merging[]): Promise<string[]> {
  const { rows } = await sql.query<{ stream_id: string }>(
    `SELECT stream_id FROM log.events WHERE data::text LIKE ANY ($1::text[] || $2::text[])
     GROUP BY stream_id HAVING bool_or(data::text LIKE ANY ($1)) AND bool_or(data::text LIKE ANY ($2))
     ORDER BY min(position)`,
    pair.map(({ recordedIds }) => recordedIds.map((id) => `%${id}%`)),
  );
  return rows.map((row) => row.stream_id);
}
