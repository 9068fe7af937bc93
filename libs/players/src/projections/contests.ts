import type { AppearanceModel, ContestModel, RowOf } from '@scorebook/database';
import type { Projection, Table } from '@scorebook/event-store';

export const STATUSES = ['in-progress', 'finished', 'void'] as const;

/** Sorts after every game number. */
export const UNNUMBERED = 1_000_000;

/** What every frame, match and game has, whatever its sport. */
export interface Contest {
  playerIds: readonly string[];
  playedOn: string;
  number?: number | null;
  position: number;
}

const CONTESTS: Table = { name: 'projection.contests', key: ['id'] };
const APPEARANCES: Table = { name: 'projection.appearances', key: ['contest_id', 'player_id'] };

/** Puts an aggregate into the lists, and records who met whom in it. */
export function contestProjections<State extends Contest>(
  kind: string,
  statusOf: (state: State) => (typeof STATUSES)[number],
): Projection<State>[] {
  return [
    {
      table: CONTESTS,
      rows: ({ id, state }): RowOf<ContestModel>[] => [
        {
          id,
          kind,
          played_on: state.playedOn,
          number: state.number ?? UNNUMBERED,
          position: state.position,
          status: statusOf(state),
        },
      ],
    },
    {
      table: APPEARANCES,
      rows: ({ id, state }): RowOf<AppearanceModel>[] =>
        state.playerIds.map((player_id) => ({ contest_id: id, player_id })),
    },
  ];
}
