import { Memo, type Records, type Stream, UnitOfWork } from '@scorebook/event-store';
import { type CompetitionState, competitionAggregate } from '../domain/competition/competition';
import { type Fixture, fixtureAggregate } from '../domain/fixture/fixture';

// A decision looks things up in the log, since a table could be damaged.

/** The fixtures that ever took in a match or game. */
const TAKEN_IN_BY = new Memo<string[]>('taken in by');

const TAKERS = `SELECT stream_id AS id FROM log.events WHERE type IN ('CardRecorded', 'PlayStarted', 'PlayAdded')
                AND jsonb_path_query_array(data::jsonb, 'strict $.**.playId') ? $1`;

async function takersOf(records: Records, playId: string): Promise<string[]> {
  const known = TAKEN_IN_BY.get(records, playId);
  if (known) return known;
  if (records instanceof UnitOfWork && records.isUnwritten(playId))
    return TAKEN_IN_BY.set(records, playId, []);
  const { rows } = await records.sql.query<{ id: string }>(TAKERS, [playId]);
  return TAKEN_IN_BY.set(
    records,
    playId,
    rows.map(({ id }) => id),
  );
}

export async function fixtureHolding(records: Records, playId: string): Promise<Stream<Fixture> | undefined> {
  const takers = await takersOf(records, playId);
  if (takers.length === 0) return undefined;
  const fixtures = await records.getAll(fixtureAggregate, takers);
  return fixtures.find(({ state }) => state.plays.some((play) => play.playId === playId));
}

/** No other fixture can hold it then, so the earlier ones need not be kept. */
export function noteHeld(unit: UnitOfWork, playId: string, fixtureId: string): void {
  TAKEN_IN_BY.set(unit, playId, [fixtureId]);
}

/** The id of the fixture that holds each of these matches or games, for those that one does. */
export async function fixtureIdsOf(
  playIds: readonly string[],
  records: Records,
): Promise<Map<string, string>> {
  if (records.prisma) {
    const rows = await records.prisma.fixturePlay.findMany({ where: { play_id: { in: [...playIds] } } });
    return new Map(rows.map(({ play_id, fixture_id }) => [play_id, fixture_id]));
  }
  const fixtureIds = new Map<string, string>();
  for (const playId of playIds) {
    const fixture = await fixtureHolding(records, playId);
    if (fixture) fixtureIds.set(playId, fixture.id);
  }
  return fixtureIds;
}

/** The latest name of each competition that is already written. */
export async function namesOfCompetitions({ sql }: Records): Promise<{ id: string; name: string }[]> {
  const { rows } = await sql.query<{ id: string; name: string }>(
    `SELECT DISTINCT ON (stream_id) stream_id AS id, data->>'name' AS name FROM log.events
     WHERE type IN ('CompetitionCreated', 'CompetitionChanged') ORDER BY stream_id, version DESC`,
  );
  return rows;
}

/** The competitions that ever had one of these players on a roster. */
export async function competitionsListing(
  records: Records,
  playerIds: string[],
): Promise<Stream<CompetitionState>[]> {
  const { rows } = await records.sql.query<{ id: string }>(
    `SELECT DISTINCT stream_id AS id FROM log.events
     WHERE type IN ('CompetitionCreated', 'EntrantAdded', 'EntrantChanged') AND data::text LIKE ANY ($1)`,
    [playerIds.map((id) => `%${id}%`)],
  );
  return records.getAll(
    competitionAggregate,
    rows.map(({ id }) => id),
  );
}

export async function bowlingKnockouts(records: Records): Promise<Stream<CompetitionState>[]> {
  const { rows } = await records.sql.query<{ id: string }>(
    `SELECT stream_id AS id FROM log.events
     WHERE type = 'CompetitionCreated' AND data->>'format' = 'knockout' AND data->'rules'->'games' IS NOT NULL`,
  );
  return records.getAll(
    competitionAggregate,
    rows.map(({ id }) => id),
  );
}
