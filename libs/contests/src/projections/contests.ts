import type { ContestModel, RowOf } from '@scorebook/database';
import type { Projection, Table } from '@scorebook/event-store';
import type { ContestKind } from '../contest';
import { highlightsOf } from '../results/highlights';

/** Sorts after every game number. */
export const UNNUMBERED = 1_000_000;

export const CONTESTS: Table = {
  name: 'projection.contests',
  key: ['id'],
  version: 3,
  stamped: { position: 'position', result_position: 'position' },
};

/** Puts a kind of play into the lists and the results feed, and records who was in each. */
export function contestProjection<State>(kind: ContestKind<State>): Projection<State, RowOf<ContestModel>> {
  return {
    table: CONTESTS,
    rows({ id, state }) {
      const { playedOn, number, position, status, isPart, playerIds, resultPosition } = kind.contestOf(state);
      const highlights = resultPosition === null ? [] : highlightsOf(kind, state).map(({ type }) => type);
      return [
        {
          id,
          kind: kind.aggregate.noun,
          played_on: playedOn,
          number: number ?? UNNUMBERED,
          position,
          status,
          is_part: isPart ?? false,
          player_ids: [...playerIds],
          result_position: resultPosition,
          highlights: [...new Set(highlights)],
        },
      ];
    },
  };
}
