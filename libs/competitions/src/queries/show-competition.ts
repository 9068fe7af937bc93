import { getSeason } from '@scorebook/contests';
import type { Records, Stream } from '@scorebook/event-store';
import { playersNow } from '@scorebook/players';
import {
  type Competition,
  competitionAggregate,
  statusOfCompetition,
} from '../domain/competition/competition';
import { nameOf, rosterOf } from '../domain/competition/entrants';
import { formatOf, winnerOfCompetition } from '../domain/formats';
import { rosterIds } from '../domain/identity';
import { inFull, sportOf } from '../domain/rules';
import { isStruck } from '../domain/tables/standings';
import { replayScored } from '../records/replayed';
import type { CompetitionView } from './competition.view';

/** As the log has it, for a command's answer. */
export async function showCompetition(records: Records, id: string): Promise<CompetitionView> {
  const stream = await records.get(competitionAggregate, id);
  const { state } = stream;
  const fixtures = formatOf(state).isBracket ? (await replayScored(records, id)).fixtures : [];
  return viewOfCompetition(records, stream, winnerOfCompetition(state, fixtures));
}

export async function viewOfCompetition(
  records: Records,
  { id, version, state }: Stream<Competition>,
  winnerId: string | null,
): Promise<CompetitionView> {
  const { name, format, seasonId, rules } = state;
  const players = await playersNow(records, rosterIds(state.entrants));
  const entrants = state.entrants.map((entrant) => ({
    id: entrant.entrantId,
    name: nameOf(entrant, players),
    named: entrant.name !== null,
    players: rosterOf(entrant, players),
    seed: entrant.seed,
    withdrawn: entrant.withdrawn !== null,
    struck: isStruck(entrant),
  }));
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
    winner: entrants.find((entrant) => entrant.id === winnerId)?.name ?? null,
    winnerId,
  };
}
