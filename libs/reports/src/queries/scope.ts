import { competitionPeriod } from '@scorebook/competitions';
import { type RecordedAward, getSeason } from '@scorebook/contests';
import type { Database } from '@scorebook/database';
import type { Records } from '@scorebook/event-store';
import { foldName, groupEverHadMembers, tidyName } from '@scorebook/players';
import { Refusal } from '@scorebook/refusal';
import type { Scope } from './figures';
import type { ReportQuery } from './report.queries';

export interface ReportScope extends Scope {
  /** A closed season's awards, where they stand in for those that would be worked out. */
  recorded?: RecordedAward[];
}

export async function scopeOf(
  query: ReportQuery,
  today: string,
  records: Records,
  database: Database,
): Promise<ReportScope> {
  const { season, competition, group, minGames, minFrames } = query;
  const scope = { ...query.period(today), minGames, minFrames, foldedGroup: group && foldName(group) };
  // A misspelt group would otherwise look like one that has not played.
  if (group !== undefined && !(await groupEverHadMembers(records, group)))
    throw Refusal.notFound(`There is no group named ${tidyName(group)}.`);
  if (competition !== undefined)
    return { ...scope, ...(await competitionPeriod(database, competition, today)) };
  if (season === undefined) return scope;
  const { from, to, sport, closed } = (await getSeason(records, season)).state;
  const asClosed = (group ?? minGames ?? minFrames) === undefined;
  return { ...scope, from, to, sport, recorded: asClosed ? closed?.awards : undefined };
}
