import type { AppearanceModel, ContestModel, ResultModel, RowOf } from '@scorebook/database';
import type { Projection, Table } from '@scorebook/event-store';
import type { ContestKind } from '../contest';
import { highlightsOf } from '../results/highlights';

/** Sorts after every game number. */
export const UNNUMBERED = 1_000_000;

const CONTESTS: Table = { name: 'projection.contests', key: ['id'], version: 2 };
const APPEARANCES: Table = { name: 'projection.appearances', key: ['contest_id', 'player_id'], version: 1 };
export const RESULTS: Table = { name: 'projection.results', key: ['id'], version: 1 };

/** Puts a kind of play into the lists and the results feed, and records who was in each. */
export function contestProjections<State>(kind: ContestKind<State>): Projection<State>[] {
  return [
    {
      table: CONTESTS,
      rows({ id, state }): RowOf<ContestModel>[] {
        const { playedOn, number, position, status, isPart = false } = kind.contestOf(state);
        return [
          {
            id,
            kind: kind.aggregate.noun,
            played_on: playedOn,
            number: number ?? UNNUMBERED,
            position,
            status,
            is_part: isPart,
          },
        ];
      },
    },
    {
      table: APPEARANCES,
      rows: ({ id, state }): RowOf<AppearanceModel>[] =>
        kind.contestOf(state).playerIds.map((player_id) => ({ contest_id: id, player_id })),
    },
    {
      table: RESULTS,
      rows({ id, state }): RowOf<ResultModel>[] {
        const position = kind.contestOf(state).resultPosition;
        if (position === null) return [];
        const highlights = [...new Set(highlightsOf(kind, state).map(({ type }) => type))];
        return [{ id, kind: kind.aggregate.noun, position, highlights }];
      },
    },
  ];
}
