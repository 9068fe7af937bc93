import type { RowOf, SeasonAwardModel, SeasonModel } from '@scorebook/database';
import type { Projection } from '@scorebook/event-store';
import { type Season, statusOfSeason } from '../seasons/season';

export const seasonsProjection: Projection<Season, RowOf<SeasonModel>> = {
  table: { name: 'projection.seasons', key: ['id'], version: 1 },
  rows: ({ id, state }) => [
    {
      id,
      name: state.name,
      from_date: state.from,
      to_date: state.to,
      sport: state.sport,
      status: statusOfSeason(state),
    },
  ],
};

export const seasonAwardsProjection: Projection<Season, RowOf<SeasonAwardModel>> = {
  table: { name: 'projection.season_awards', key: ['season_id', 'listed'], version: 1 },
  rows: ({ id, state }) =>
    (state.closed?.awards ?? []).map(({ sport, award, title, month = null, winnerIds, value }, listed) => ({
      season_id: id,
      listed,
      sport,
      award,
      title,
      month,
      winner_ids: winnerIds,
      value,
    })),
};
