import type { Records, Stream, UnitOfWork } from '@scorebook/event-store';
import { playerAggregate, survivorOf } from '@scorebook/players';
import {
  type Competition,
  type CompetitionState,
  competitionAggregate,
} from '../domain/competition/competition';
import { type Facts, type Scoresheet, everyoneIn } from '../domain/facts';
import { type Fixture, fixtureAggregate } from '../domain/fixture/fixture';
import { rosterIds } from '../domain/identity';
import { scoreFixtures } from '../domain/scoring/score-fixtures';
import type { Pair } from '../domain/sides';
import { FIXTURES_AT_A_TIME, sheetsOf, sheetsWithBreaks } from './results';
import type { Scored } from './stored';

/** A competition's facts from the log alone, as a decision needs them. They have no breaks. */
export async function replayFacts(records: Records, competition: CompetitionState): Promise<Facts> {
  return factsOf(records, competition, await records.getAll(fixtureAggregate, competition.fixtureIds));
}

/** As if it had only these fixtures. */
export async function factsOf(
  records: Records,
  competition: Competition,
  fixtures: Stream<Fixture>[],
): Promise<Facts> {
  return withPlayers(records, competition, await sheetsOf(records, fixtures));
}

/** The same with breaks. Their frames are replayed, and let go of, a part at a time. */
export async function replayFactsWithBreaks(unit: UnitOfWork, competition: CompetitionState): Promise<Facts> {
  const sheets: Scoresheet[] = [];
  for await (const ids of unit.inParts(competition.fixtureIds, FIXTURES_AT_A_TIME))
    sheets.push(...(await sheetsWithBreaks(unit, await unit.getAll(fixtureAggregate, ids))));
  return withPlayers(unit, competition, sheets);
}

/** From the players' own streams, which are up to date even in the midst of a merge. */
async function withPlayers(records: Records, competition: Competition, sheets: Scoresheet[]): Promise<Facts> {
  const ids = [...rosterIds(competition.entrants), ...everyoneIn({ competition, sheets })];
  const players = await records.getAll(playerAggregate, ids);
  const survivors = new Map(players.map(({ id, state }) => [id, survivorOf(state)]));
  return { competition, sheets, who: (id) => survivors.get(id) ?? id };
}

/** Who is in a fixture. In a knockout that rests on the rounds before. */
export async function entrantsIn(
  records: Records,
  competition: CompetitionState,
  { id, state }: Stream<Fixture>,
): Promise<Pair<string | null>> {
  if (!state.from?.some(Boolean)) return state.entrantIds;
  const fixtures = scoreFixtures(await replayFacts(records, competition));
  return fixtures.find((fixture) => fixture.id === id)?.entrantIds ?? state.entrantIds;
}

export async function replayScored(records: Records, id: string): Promise<Scored> {
  const facts = await replayFacts(records, (await records.get(competitionAggregate, id)).state);
  return { ...facts, id, fixtures: scoreFixtures(facts) };
}
