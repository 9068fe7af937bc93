import type { FixtureModel, FixtureScoreModel, PlayerModel, RowOf, StandingModel } from '@scorebook/database';
import type { DerivedProjection, Row, Source } from '@scorebook/event-store';
import { playersProjection } from '@scorebook/players';
import { winnerOfCompetition } from '../domain/formats';
import { resultPositions } from '../domain/scoring/result-positions';
import type { Pair } from '../domain/sides';
import { standingsOf } from '../domain/tables/standings';
import { type Scored, findScored } from '../records/stored';
import { type CompetitionRow, competitionsProjection, fixturesProjection } from './streams';

const competitions: Source<Row, CompetitionRow> = {
  table: competitionsProjection.table,
  keysOf: (rows) => rows.map(({ id }) => ({ competition_id: id })),
};

const fixtures: Source<Row, RowOf<FixtureModel>> = {
  table: fixturesProjection.table,
  keysOf: (rows) => rows.map(({ competition_id }) => ({ competition_id })),
};

/** Merging two bowlers joins their averages, and parting them takes that back. */
const merges: Source<Row, RowOf<PlayerModel>> = {
  table: playersProjection.table,
  counts: ({ id, current_id }) => id !== current_id,
  keysOf: async (_rows, sql) =>
    (await sql.query<Row>(`${EVERY_KEY} WHERE sport = 'bowling' AND status = 'open'`)).rows,
};

const EVERY_KEY = 'SELECT id AS competition_id FROM projection.competitions';

/** What the scoring gives for each competition. It reads the scoresheets, so it is registered after them. */
export const scoresProjection: DerivedProjection = {
  tables: [
    { name: 'projection.fixture_scores', key: ['fixture_id'], version: 2 },
    { name: 'projection.standings', key: ['competition_id', 'entrant_id'], version: 2 },
  ],
  keyColumns: ['competition_id'],
  keysAtATime: 1,
  sources: [competitions, fixtures, merges],
  allKeys: async (sql) => (await sql.query<Row>(EVERY_KEY)).rows,
  async rows(keys, { sql }) {
    const rows: Pair<Row[]> = [[], []];
    for (const key of keys) {
      const scored = await findScored(sql, key.competition_id as string);
      if (!scored) continue;
      rows[0].push(...scoreRows(scored));
      rows[1].push(...standingRows(scored));
    }
    return rows;
  },
};

function scoreRows(scored: Scored): Record<keyof FixtureScoreModel, unknown>[] {
  const positions = resultPositions(scored, scored.fixtures);
  return scored.fixtures.map(({ id, round, date, status, entrantIds, score, points, matches, games }) => ({
    competition_id: scored.id,
    fixture_id: id,
    round,
    played_on: date,
    status,
    home_id: entrantIds[0],
    away_id: entrantIds[1],
    home_score: score[0],
    away_score: score[1],
    home_points: points[0],
    away_points: points[1],
    handicaps: [
      ...matches.map(({ handicaps }) => handicaps.map((start) => [start, start])),
      ...games.map(({ home, away }) => [home, away].map((places) => places.map(({ handicap }) => handicap))),
    ],
    result_position: positions.get(id) ?? null,
  }));
}

/** Of the table as it stands or, with `to`, as it stood. */
export function standingRows({ id, competition, fixtures }: Scored, to?: string): RowOf<StandingModel>[] {
  const entrants = new Map(competition.entrants.map((entrant) => [entrant.entrantId, entrant]));
  const winnerId = winnerOfCompetition(competition, fixtures);
  return standingsOf(competition, fixtures, to).map(
    ({ entrantId, for: scored, against, highestBreak, scratchPins, ...row }) => {
      const { name = null, playerIds = [], withdrawn = null } = entrants.get(entrantId) ?? {};
      return {
        competition_id: id,
        entrant_id: entrantId,
        name,
        player_ids: playerIds,
        withdrawn,
        is_winner: entrantId === winnerId,
        ...row,
        scored,
        conceded: against,
        highest_break: highestBreak,
        scratch_pins: scratchPins,
      };
    },
  );
}
