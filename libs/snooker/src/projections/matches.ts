import type { RowOf, SnookerMatchModel, SnookerMatchSideModel } from '@scorebook/database';
import type { Projection, Table } from '@scorebook/event-store';
import {
  everyoneIn,
  type Match,
  type MatchSummary,
  opponentOf,
  resultOf,
  seatsIn,
  sideOf,
  summaryOfMatch,
  framesThatCount,
} from '../domain';

export const SNOOKER_MATCH_SIDES: Table = {
  name: 'projection.snooker_match_sides',
  key: ['match_id', 'player_id'],
  version: 2,
};

export const SNOOKER_MATCHES: Table = { name: 'projection.snooker_matches', key: ['id'], version: 3 };

export type MatchSideRow = RowOf<SnookerMatchSideModel>;

const sides: Projection<Match, MatchSideRow> = {
  table: SNOOKER_MATCH_SIDES,
  rows({ id, state: match }) {
    const { status, winner, framesWon, detail, breaks } = resultOf(match);
    if (status !== 'finished') return [];
    return seatsIn(match).map((seat) => ({
      match_id: id,
      player_id: everyoneIn(match)[seat] ?? '',
      played_on: match.playedOn,
      won: winner === sideOf(seat),
      frames_won: framesWon[sideOf(seat)],
      frames_lost: framesWon[opponentOf(sideOf(seat))],
      detail,
      doubles: match.partnerIds !== undefined,
      breaks: breaks.filter((made) => made.seat === seat).map(({ points }) => points),
    }));
  },
};

/** A match of a single event has none: that event is as quick to read. */
const summaries: Projection<Match, Omit<RowOf<SnookerMatchModel>, 'summary'> & { summary: MatchSummary }> = {
  table: SNOOKER_MATCHES,
  rows: ({ id, version, state }) =>
    version === 1
      ? []
      : [
          {
            id,
            version,
            last_frame_id: framesThatCount(state).at(-1)?.frameId ?? null,
            summary: summaryOfMatch(state),
          },
        ],
};

export const matchProjections = [summaries, sides];
