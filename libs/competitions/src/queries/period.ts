import type { Database } from '@scorebook/database';
import { unknownCompetition } from '../records/stored';
import { competitionIdOf } from './competition-query';

interface CompetitionPeriod {
  competitionId: string;
  sport: string;
  from: string;
  to: string;
}

/** For a report: a competition's first and last day of play, or today if it has had none. */
export async function competitionPeriod(
  database: Database,
  reference: string,
  today: string,
): Promise<CompetitionPeriod> {
  const { rows } = await database.pool.query<CompetitionPeriod>(
    `SELECT c.id AS "competitionId", sport, coalesce(min(played_on), $2) AS "from", coalesce(max(played_on), $2) AS "to"
     FROM projection.competitions c LEFT JOIN projection.competition_play ON competition_id = c.id
     LEFT JOIN projection.contests play ON play.id = play_id
     WHERE c.id = $1 GROUP BY c.id`,
    [await competitionIdOf(database, reference), today],
  );
  if (!rows[0]) throw unknownCompetition(reference);
  return rows[0];
}
