import type {
  FixtureModel,
  FixturePlayerModel,
  FixtureSheetModel,
  ImportModel,
  RowOf,
} from '@scorebook/database';
import type { DerivedProjection, Row, Source } from '@scorebook/event-store';
import { STREAMS_RESTORED, importsProjection } from '@scorebook/imports';
import { type Scoresheet, playThatCounts } from '../domain/facts';
import { fixtureAggregate } from '../domain/fixture/fixture';
import { isForfeit } from '../domain/play';
import { FIXTURES_AT_A_TIME, sheetsWithFrames } from '../records/results';
import { digestOf, expectSheet } from '../records/stored';
import { withLastChanges } from './history';
import { fixturesProjection } from './streams';

export type FixtureKey = Record<'competition_id' | 'fixture_id', string>;

const fixtures: Source<Row, RowOf<FixtureModel>> = {
  table: fixturesProjection.table,
  keysOf: (rows) => rows.map(({ id }) => ({ fixture_id: id })),
};

/** Only the last event of an undoing tells that the others were no corrections. */
export const undoings: Source<FixtureKey, RowOf<ImportModel>> = {
  table: importsProjection.table,
  counts: ({ status }) => status === 'undone',
  async keysOf(rows, sql) {
    const text = `WITH restored AS (${STREAMS_RESTORED})
      SELECT competition_id, id AS fixture_id FROM projection.fixtures
      WHERE id IN (TABLE restored UNION SELECT fixture_id FROM projection.fixture_plays WHERE play_id IN (TABLE restored))
      ORDER BY 1`;
    return (await sql.query<FixtureKey>(text, [rows.map(({ id }) => id)])).rows;
  },
};

/** Each fixture with the results of its play. `followPlay` says when one of those has changed. */
export const sheetsProjection: DerivedProjection = {
  tables: [
    { name: 'projection.fixture_sheets', key: ['fixture_id'], version: 4 },
    { name: 'projection.fixture_players', key: ['fixture_id', 'play_id', 'player_id'], version: 1 },
  ],
  keyColumns: ['fixture_id'],
  keysAtATime: FIXTURES_AT_A_TIME,
  sources: [fixtures, undoings],
  allKeys: async (sql) => (await sql.query<Row>('SELECT id AS fixture_id FROM projection.fixtures')).rows,
  async rows(keys, records) {
    const ids = keys.map((key) => key.fixture_id as string);
    const streams = await records.load(ids);
    const known = ids.filter((id) => streams.get(id)?.aggregate === fixtureAggregate);
    const drawn = (await records.getAll(fixtureAggregate, known)).filter(({ state }) => !state.undrawn);
    const sheets = await withLastChanges(records, await sheetsWithFrames(records, drawn));
    // Several are scored together when they are read.
    if (sheets[0] && keys.length === 1) expectSheet(sheets[0]);
    return [sheets.map(sheetRow), sheets.flatMap(playerRows)];
  },
};

function sheetRow(sheet: Scoresheet): Record<keyof FixtureSheetModel, unknown> {
  const { competitionId, position } = sheet.state;
  return { fixture_id: sheet.id, competition_id: competitionId, position, digest: digestOf(sheet), sheet };
}

function playerRows(sheet: Scoresheet): RowOf<FixturePlayerModel>[] {
  return playThatCounts(sheet).flatMap((held, play) =>
    (isForfeit(held) ? [] : [held.home, held.away]).flatMap((places, side) =>
      places.flatMap(({ playerId, blind }, place) =>
        blind ? [] : { fixture_id: sheet.id, play_id: held.playId, player_id: playerId, play, side, place },
      ),
    ),
  );
}
