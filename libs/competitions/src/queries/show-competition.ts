import { getSeason } from '@scorebook/contests';
import type { Records, Stream } from '@scorebook/event-store';
import { playersNow } from '@scorebook/players';
import { everyoneOf } from '../domain/competition/captains';
import {
  type Competition,
  type Origin,
  competitionAggregate,
  statusOfCompetition,
} from '../domain/competition/competition';
import { nameOf, rosterOf } from '../domain/competition/entrants';
import { stillHolds } from '../domain/competition/positions';
import { formatOf, winnerOfCompetition } from '../domain/formats';
import { inFull, sportOf } from '../domain/rules';
import { isStruck } from '../domain/tables/standings';
import { scoredAfterCommand } from '../records/replayed';
import type { Scored } from '../records/stored';
import type { CompetitionView } from './competition.view';

/** As the log has it, for a command's answer. */
export async function showCompetition(records: Records, id: string): Promise<CompetitionView> {
  const stream = await records.get(competitionAggregate, id);
  const { state } = stream;
  const fixtures = formatOf(state).isBracket ? (await scoredAfterCommand(records, id)).fixtures : [];
  return viewOfCompetition(records, stream, winnerOfCompetition(state, fixtures), (source) =>
    scoredAfterCommand(records, source),
  );
}

export async function viewOfCompetition(
  records: Records,
  { id, version, state }: Stream<Competition>,
  winnerId: string | null,
  scoredOf: (competitionId: string) => Promise<Scored>,
): Promise<CompetitionView> {
  const { name, format, seasonId, rules } = state;
  const players = await playersNow(records, everyoneOf(state.entrants));
  const sources = new Map<string, Scored>();
  for (const { from } of state.entrants)
    if (from && !sources.has(from.competitionId))
      sources.set(from.competitionId, await scoredOf(from.competitionId));
  const viewOfOrigin = (from: Origin) => {
    const { competition, fixtures } = sources.get(from.competitionId) as Scored;
    return { ...from, holds: stillHolds(from, competition, fixtures) };
  };
  const entrants = state.entrants.map((entrant) => ({
    id: entrant.entrantId,
    name: nameOf(entrant, players),
    named: entrant.name !== null,
    players: rosterOf(entrant, players),
    captains: rosterOf({ playerIds: entrant.captainIds ?? [] }, players),
    seed: entrant.seed,
    venue: entrant.venue ?? null,
    homeDay: entrant.homeDay ?? null,
    time: entrant.time ?? null,
    from: entrant.from ? viewOfOrigin(entrant.from) : null,
    withdrawn: entrant.withdrawn !== null,
    struck: isStruck(entrant),
  }));
  const wonBy = (winnerId: string | null = null) => ({
    winner: entrants.find((entrant) => entrant.id === winnerId)?.name ?? null,
    winnerId,
  });
  return {
    id,
    version,
    name,
    sport: sportOf(rules),
    format,
    season: seasonId && (await getSeason(records, seasonId)).state.name,
    seasonId,
    status: statusOfCompetition(state),
    rules: inFull(rules),
    entrants,
    parts: (rules.parts ?? []).map(({ name }, index) => ({
      name,
      ...wonBy(state.closing?.partWinnerIds?.[index]),
    })),
    ...wonBy(winnerId),
  };
}
