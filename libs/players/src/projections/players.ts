import type { PlayerModel, RowOf } from '@scorebook/database';
import type { Projection } from '@scorebook/event-store';
import type { Player } from '../domain/player';

/** Maps each id to its current one, so that a merge, a rename or an erasure re-projects no result. */
export const playersProjection: Projection<Player, RowOf<PlayerModel>> = {
  table: { name: 'projection.players', key: ['id'], version: 1 },
  rows: ({ id, state }) => [
    {
      id,
      current_id: state.mergedInto ?? id,
      name_digest: state.nameDigests.at(-1) ?? '',
      erased_number: state.erasedNumber,
    },
  ],
};
