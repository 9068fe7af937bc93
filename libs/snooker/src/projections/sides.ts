import { byPlayerAndYear } from '@scorebook/contests';
import type { RowOf, SnookerMatchSideModel, SnookerSideModel } from '@scorebook/database';
import type { Projection } from '@scorebook/event-store';
import { type Frame, SIDES, figuresOf } from '../domain';
import { type Match, framesThatCount, statusOfMatch, winnerOfMatch } from '../domain/match';

const POTS_UNKNOWN = {
  red: null,
  yellow: null,
  green: null,
  brown: null,
  blue: null,
  pink: null,
  black: null,
};

export const frameSidesProjection: Projection<Frame, RowOf<SnookerSideModel>> = {
  table: { name: 'projection.snooker_sides', key: ['frame_id', 'player_id'], version: 1 },

  rows({ id, state: frame }) {
    const { status, players, winner } = figuresOf(frame);
    if (status === 'void') return [];
    return SIDES.map((side) => ({
      frame_id: id,
      player_id: frame.playerIds[side],
      match_id: frame.matchId,
      played_on: frame.playedOn,
      position: frame.position,
      status,
      score: players[side].score,
      won: winner === null ? null : winner === side,
      highest_break: players[side].highestBreak,
      breaks: players[side].breaks,
      fouls: players[side].fouls,
      ...(players[side].potted ?? POTS_UNKNOWN),
    }));
  },
};

export const matchSidesProjection: Projection<Match, RowOf<SnookerMatchSideModel>> = {
  table: { name: 'projection.snooker_match_sides', key: ['match_id', 'player_id'], version: 1 },

  rows({ id, state: match }) {
    if (statusOfMatch(match) !== 'finished' || framesThatCount(match).length === 0) return [];
    return SIDES.map((side) => ({
      match_id: id,
      player_id: match.playerIds[side],
      played_on: match.playedOn,
      won: winnerOfMatch(match) === side,
    }));
  },
};

export const highestBreaksProjection = byPlayerAndYear<RowOf<SnookerSideModel>>({
  table: { name: 'projection.snooker_years', version: 1 },
  source: {
    table: frameSidesProjection.table,
    counts: (row) => row.status === 'finished' && Boolean(row.highest_break),
  },
  figures: `
        SELECT highest_break, frame_id, played_on, position FROM projection.snooker_sides
        WHERE player_id = wanted.player_id AND played_on BETWEEN wanted.first_day AND wanted.last_day
          AND status = 'finished' AND highest_break > 0
        ORDER BY highest_break DESC, played_on, position LIMIT 1`,
});
