import { isDeepStrictEqual } from 'node:util';
import type {
  FixtureModel,
  FixtureScoreModel,
  PlayerModel,
  Queryable,
  RowOf,
  StandingModel,
} from '@scorebook/database';
import type { DerivedProjection, Row, Source } from '@scorebook/event-store';
import { foldName, playersProjection } from '@scorebook/players';
import { agreementOf } from '../domain/agreement/agreement';
import { captainsOf } from '../domain/competition/captains';
import type { Scoresheet } from '../domain/facts';
import { earliestOf } from '../domain/fixture/fixture';
import { winnerOfCompetition } from '../domain/formats';
import { MOST } from '../domain/limits';
import { resultPositions } from '../domain/scoring/result-positions';
import type { ScoredPlace } from '../domain/scoring/scored';
import { type Span, standingsOf } from '../domain/tables/standings';
import { type Scored, scoredIn } from '../records/stored';
import { type FixtureKey, undoings } from './sheets';
import { type CompetitionRow, competitionsProjection, fixturesProjection } from './streams';

// Both read the scoresheets, so they are registered after them.

const FIXTURES_OF = 'SELECT competition_id, id AS fixture_id FROM projection.fixtures';
const OPEN_BOWLING =
  "SELECT id AS competition_id FROM projection.competitions WHERE sport = 'bowling' AND status = 'open'";

/** Those whose averages may rest on the changed fixtures' play, and all of a knockout. */
const RESTING_ON = `
  SELECT competition_id, fixture_id
  FROM unnest($1::uuid[], $2::date[]) changed (competition_id, earliest)
  JOIN projection.competitions c ON c.id = competition_id JOIN projection.fixture_scores s USING (competition_id)
  WHERE format = 'knockout'
  UNION ALL
  SELECT competition_id, fixture_id
  FROM unnest($1::uuid[], $2::date[]) changed (competition_id, earliest)
  JOIN projection.competitions c ON c.id = competition_id JOIN projection.fixture_scores s USING (competition_id)
  WHERE sport = 'bowling' AND played_on > earliest AND s.status <> 'scheduled'`;

const keysIn = async (sql: Queryable, text: string, values?: unknown[]) =>
  (await sql.query<FixtureKey>(text, values)).rows;

/** Merging two bowlers joins their averages, and parting them takes that back. */
const merges = (keys: string): Source<FixtureKey, RowOf<PlayerModel>> => ({
  table: playersProjection.table,
  counts: ({ id, current_id }) => id !== current_id,
  keysOf: (_rows, sql) => keysIn(sql, keys),
});

const terms: Source<FixtureKey, CompetitionRow> = {
  table: competitionsProjection.table,
  keysOf(rows, sql) {
    // A competition that only gained or lost fixtures has the same state before and after.
    const changed = rows.filter(
      (row) =>
        !rows.some(
          (other) => other !== row && other.id === row.id && isDeepStrictEqual(other.state, row.state),
        ),
    );
    const ids = changed.map(({ id }) => id);
    return ids.length === 0
      ? []
      : keysIn(sql, `${FIXTURES_OF} WHERE competition_id = ANY ($1) ORDER BY 1`, [ids]);
  },
};

const fixtures: Source<FixtureKey, RowOf<FixtureModel>> = {
  table: fixturesProjection.table,
  async keysOf(rows, sql) {
    const since = new Map<string, string | null>();
    for (const { competition_id: id, earliest } of rows)
      since.set(id, earliestOf([since.get(id) ?? null, earliest]));
    const values = [[...since.keys()], [...since.values()]];
    const resting = await sql.query<FixtureKey>({ name: 'resting on', text: RESTING_ON, values });
    return [...rows.map(({ competition_id, id }) => ({ competition_id, fixture_id: id })), ...resting.rows];
  },
};

/** What the scoring gives for each fixture. A card writes its own row, and those of the later weeks that have play. */
export const scoresProjection: DerivedProjection<FixtureKey> = {
  tables: [{ name: 'projection.fixture_scores', key: ['fixture_id'], version: 5 }],
  keyColumns: ['competition_id', 'fixture_id'],
  keysAtATime: MOST.fixtures,
  sources: [
    terms,
    fixtures,
    undoings,
    merges(`${FIXTURES_OF} WHERE competition_id IN (${OPEN_BOWLING}) ORDER BY 1`),
  ],
  allKeys: (sql) => keysIn(sql, `${FIXTURES_OF} ORDER BY 1`),
  async rows(keys, records) {
    const wanted = new Set(keys.map((key) => key.fixture_id));
    const rows: Row[] = [];
    for (const id of new Set(keys.map((key) => key.competition_id))) {
      const scored = await scoredIn(records, id);
      if (scored) rows.push(...scoreRows(scored, wanted));
    }
    return [rows];
  },
};

export const standingsProjection: DerivedProjection = {
  tables: [{ name: 'projection.standings', key: ['competition_id', 'entrant_id'], version: 4 }],
  keyColumns: ['competition_id'],
  keysAtATime: 1,
  sources: [
    { table: competitionsProjection.table, keysOf: (rows) => rows.map(({ id }) => ({ competition_id: id })) },
    {
      table: fixturesProjection.table,
      keysOf: (rows) => rows.map(({ competition_id }) => ({ competition_id })),
    },
    merges(OPEN_BOWLING),
  ],
  allKeys: (sql) => keysIn(sql, 'SELECT id AS competition_id FROM projection.competitions'),
  async rows([key], records) {
    const scored = await scoredIn(records, key?.competition_id as string);
    return [scored ? standingRows(scored) : []];
  },
};

function scoreRows(scored: Scored, wanted: ReadonlySet<string>): Record<keyof FixtureScoreModel, unknown>[] {
  const positions = resultPositions(scored, scored.fixtures, wanted);
  const sheets = new Map(scored.sheets.filter(({ id }) => wanted.has(id)).map((sheet) => [sheet.id, sheet]));
  const handicapsOf = (places: ScoredPlace[]) =>
    places.flatMap(({ playerId, handicap }) => (playerId ? [handicap] : []));
  return scored.fixtures
    .filter(({ id }) => wanted.has(id))
    .map(({ id, entrantIds, score, points, matches, games, venue, ...fixture }) => ({
      competition_id: scored.id,
      fixture_id: id,
      round: fixture.round,
      played_on: fixture.date,
      status: fixture.status,
      home_id: entrantIds[0],
      away_id: entrantIds[1],
      home_score: score[0],
      away_score: score[1],
      home_points: points[0],
      away_points: points[1],
      handicaps: [
        ...matches.map(({ handicaps }) => handicaps.map((start) => [start, start])),
        ...games.map(({ home, away }) => [home, away].map(handicapsOf)),
      ],
      result_position: positions.get(id) ?? null,
      start_time: fixture.time,
      venue,
      folded_venue: venue && foldName(venue),
      lane: fixture.lane,
      postponed: fixture.postponed,
      struck: fixture.struck,
      detail: fixture.detail,
      agreement: agreementOf(sheets.get(id) as Scoresheet, entrantIds),
    }));
}

/** Of the table as it stands or of a span of it. */
export function standingRows({ id, competition, fixtures }: Scored, span?: Span): StandingModel[] {
  const entrants = new Map(competition.entrants.map((entrant) => [entrant.entrantId, entrant]));
  const winnerId = winnerOfCompetition(competition, fixtures);
  const inParts = (span ? [] : (competition.rules.parts ?? [])).flatMap((part) =>
    standingsOf(competition, fixtures, { part }).map((row) => ({ part: part.name, ...row })),
  );
  const partsOf = (id: string) =>
    inParts.flatMap(({ entrantId, part, position, played, won, drawn, lost, points, ...row }) =>
      entrantId === id
        ? { part, position, played, won, drawn, lost, scored: row.for, conceded: row.against, points }
        : [],
    );
  return standingsOf(competition, fixtures, span).map(
    ({ entrantId, for: scored, against, highestBreak, scratchPins, ...row }) => {
      const { name = null, playerIds = [], captainIds, withdrawn = null } = entrants.get(entrantId) ?? {};
      return {
        competition_id: id,
        entrant_id: entrantId,
        name,
        player_ids: playerIds,
        captain_ids: captainsOf({ playerIds, captainIds }),
        withdrawn,
        is_winner: entrantId === winnerId,
        ...row,
        scored,
        conceded: against,
        highest_break: highestBreak,
        scratch_pins: scratchPins,
        parts: partsOf(entrantId),
      };
    },
  );
}
