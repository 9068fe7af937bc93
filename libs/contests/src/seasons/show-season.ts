import type { Queryable } from '@scorebook/database';
import { type Describe, type Records, type Stream, readCheckpoint } from '@scorebook/event-store';
import { type RecordedAward, type Season, type SeasonEvent, statusOfSeason } from './season';
import type { AwardView, SeasonView } from './season.view';

export async function showSeason(
  records: Records,
  { id, version, state }: Stream<Season>,
): Promise<SeasonView> {
  const { name, from, to, sport, closed } = state;
  return {
    id,
    version,
    name,
    from,
    to,
    sport,
    status: statusOfSeason(state),
    checkpoint: closed && ((await readCheckpoint(records.sql, closed.position)) ?? null),
    awards: closed && (await showAwards(records.sql, closed.awards)),
  };
}

/** Under current names, in name order. Two winners who have since been merged are one. */
export async function showAwards(sql: Queryable, awards: readonly RecordedAward[]): Promise<AwardView[]> {
  const { rows } = await sql.query<{ recorded_id: string; id: string; name: string; place: number }>(
    `SELECT recorded_id, id, name, rank() OVER (ORDER BY sort_name) AS place
     FROM projection.current_players WHERE recorded_id = ANY ($1)`,
    [[...new Set(awards.flatMap(({ winnerIds }) => winnerIds))]],
  );
  const players = new Map(rows.map((row) => [row.recorded_id, row]));
  return awards.map(({ winnerIds, value, ...award }) => {
    const found = winnerIds.flatMap((id) => players.get(id) ?? []).sort((a, b) => a.place - b.place);
    const names = new Map(found.map(({ id, name }) => [id, name]));
    return { ...award, winners: [...names.values()], winnerIds: [...names.keys()], value };
  });
}

export const describeSeason: Describe<Season, SeasonEvent> = ({ type }, { state }) => {
  const texts = {
    SeasonDefined: `The season was set from ${state.from} to ${state.to}, for ${state.sport ?? 'both sports'}`,
    SeasonClosed: 'The season was closed, and its awards were recorded',
    SeasonReopened: 'The season was reopened',
  };

  return Promise.resolve({ subject: state.name, text: texts[type] });
};
