import type { PlayerGroupModel, PlayerModel, RowOf } from '@scorebook/database';
import type { Projection } from '@scorebook/event-store';
import { foldName } from '../domain/name';
import { type Player, survivorOf } from '../domain/player';

/** Maps each id to its current one, so that a merge, a rename or an erasure re-projects no result. */
export const playersProjection: Projection<Player, RowOf<PlayerModel>> = {
  table: { name: 'projection.players', key: ['id'], version: 1 },
  rows: ({ id, state }) =>
    state.isRemoved
      ? []
      : [
          {
            id,
            current_id: survivorOf(state) ?? id,
            name_digest: state.nameDigests.at(-1) ?? '',
            erased_number: state.erasedNumber,
          },
        ],
};

export const groupsProjection: Projection<Player, RowOf<PlayerGroupModel>> = {
  table: { name: 'projection.player_groups', key: ['player_id', 'folded'], version: 1 },
  rows: ({ id, state }) =>
    state.memberships.map(({ group, from, to }) => ({
      player_id: id,
      folded: foldName(group),
      name: group,
      from_date: from,
      to_date: to,
    })),
};
