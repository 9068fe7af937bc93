import { type Records, type Stream, UnitOfWork } from '@scorebook/event-store';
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
import type { ScoredFixture } from '../domain/scoring/scored';
import type { Pair } from '../domain/sides';
import { scoringOf } from '../domain/sports';
import { fixtureIdsSharingPlayers } from './look-up';
import { FIXTURES_AT_A_TIME, sheetsOf, sheetsWithFrames } from './results';
import { type Scored, scoredIn } from './stored';

/** A competition's facts from the log alone, as a decision needs them. They have frames only where a result rests on them. */
export async function replayFacts(records: Records, competition: CompetitionState): Promise<Facts> {
  return factsOf(records, competition, await records.getAll(fixtureAggregate, competition.fixtureIds));
}

/** As if it had only these fixtures. */
export async function factsOf(
  records: Records,
  competition: Competition,
  fixtures: Stream<Fixture>[],
): Promise<Facts> {
  const read = scoringOf(competition.rules).usesFrames ? sheetsWithFrames : sheetsOf;
  return withPlayers(records, competition, await read(records, fixtures));
}

/** The same for a table, whose tie-breaks may need breaks. The frames are replayed, and let go of, a part at a time. */
export async function replayFactsWithBreaks(unit: UnitOfWork, competition: CompetitionState): Promise<Facts> {
  const sheets: Scoresheet[] = [];
  for await (const ids of unit.inParts(competition.fixtureIds, FIXTURES_AT_A_TIME))
    sheets.push(...(await sheetsWithFrames(unit, await unit.getAll(fixtureAggregate, ids))));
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

/** A fixture by its play alone, whatever else decides it. Of the others, only those that it rests on are read. */
export async function cardIn(
  records: Records,
  competition: Competition,
  fixture: Stream<Fixture>,
): Promise<ScoredFixture> {
  const alone = { ...fixture, state: { ...fixture.state, teamScore: null, award: null, cancelled: false } };
  const ids = scoringOf(competition.rules).usesAverages
    ? await fixtureIdsSharingPlayers(records, fixture.state)
    : [];
  const others = await records.getAll(
    fixtureAggregate,
    ids.filter((id) => id !== fixture.id),
  );
  return scoreFixtures(await factsOf(records, competition, [alone, ...others]))[0] as ScoredFixture;
}

/** For an answer: the first time from the tables, which the command has brought up to date. A repeat replays that moment. */
export async function scoredAfterCommand(records: Records, id: string): Promise<Scored> {
  const stored = records instanceof UnitOfWork && (await scoredIn(await records.stored(), id));
  if (stored) return stored;
  const { state } = await records.get(competitionAggregate, id);
  const facts = await withPlayers(
    records,
    state,
    await sheetsWithFrames(records, await records.getAll(fixtureAggregate, state.fixtureIds)),
  );
  return { ...facts, id, fixtures: scoreFixtures(facts) };
}
