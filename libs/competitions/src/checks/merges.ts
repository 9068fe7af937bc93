import { type Change, type Checking, type Records, changesTo } from '@scorebook/event-store';
import {
  type Merging,
  mergesIn,
  playerAggregate,
  playersNow,
  recordedIdsOf,
  survivorOf,
} from '@scorebook/players';
import { Refusal, type Words, forPrograms, say } from '@scorebook/refusal';
import { competitionAggregate } from '../domain/competition/competition';
import { type Facts, playThatCounts } from '../domain/facts';
import { checkNobodyDisplaced } from '../domain/fixture/decisions';
import { fixtureAggregate } from '../domain/fixture/fixture';
import { formatOf } from '../domain/formats';
import { playersOn } from '../domain/play';
import { rescored } from '../domain/scoring/result-positions';
import { scoreFixtures } from '../domain/scoring/score-fixtures';
import { type Pair, type Side, otherSide } from '../domain/sides';
import { scoringOf } from '../domain/sports';
import { competitionsListing, fixtureIdsNaming } from '../records/look-up';
import { replayFacts } from '../records/replayed';
import { sheetsOf } from '../records/results';

/** Two who were opponents are two people. And a merge, or its undoing, alters averages, and so might a result. */
export async function followMerges(changes: readonly Change[], unit: Checking): Promise<void> {
  const moved = changesTo(playerAggregate, changes).flatMap(({ before, after: { id, state } }) =>
    before && survivorOf(before.state) !== survivorOf(state)
      ? { id, was: survivorOf(before.state) ?? id }
      : [],
  );
  if (moved.length === 0) return;
  for (const pair of await mergesIn(changes, unit)) {
    await checkRosters(unit, pair);
    await checkLineUps(unit, pair);
  }
  const whoWas = new Map(moved.map(({ id, was }) => [id, was]));
  const players = await playersNow(unit, [...whoWas].flat());
  const affected: string[] = [];
  for (const id of new Set([...whoWas].flat())) affected.push(...(await recordedIdsOf(unit, players(id))));
  const fixtures = await unit.getAll(fixtureAggregate, await fixtureIdsNaming(unit, [...new Set(affected)]));
  for (const { state } of await unit.getAll(competitionAggregate, [
    ...new Set(fixtures.map(({ state }) => state.competitionId)),
  ])) {
    if (state.closing || !scoringOf(state.rules).usesAverages) continue;
    const facts = await replayFacts(unit, state);
    await rescore(unit, { ...facts, who: (id) => whoWas.get(id) ?? facts.who(id) }, facts, 'merge');
  }
}

/** No event of theirs has changed these fixtures' results, so one is recorded: it moves them in the results feed. */
export async function rescore(
  unit: Checking,
  before: Facts,
  after: Facts,
  cause: 'merge' | 'reopening',
): Promise<void> {
  const fixtures = scoreFixtures(after);
  if (formatOf(after.competition).isBracket) checkNobodyDisplaced(after.sheets, fixtures);
  const ids = rescored(scoreFixtures(before), fixtures).map(({ id }) => id);
  for (const fixture of await unit.getAll(fixtureAggregate, ids))
    unit.append(fixtureAggregate, fixture, { type: 'FixtureRescored', data: { cause } });
}

const twoPeople = ([from, into]: Pair<Merging>, why: Words): Refusal =>
  Refusal.impossible('players-met', say`${from.name} and ${into.name} are two people: ${why}.`);

const isAmong = (playerIds: readonly string[], { recordedIds }: Merging): boolean =>
  recordedIds.some((id) => playerIds.includes(id));

async function checkRosters(records: Records, pair: Pair<Merging>): Promise<void> {
  for (const { state } of await competitionsListing(records, pair[0].recordedIds)) {
    const [one, other] = pair.map((player) =>
      state.entrants.find(({ playerIds }) => isAmong(playerIds, player)),
    );
    if (one && other && one !== other)
      throw twoPeople(pair, `they are on different rosters in ${state.name}`);
  }
}

async function checkLineUps(records: Records, pair: Pair<Merging>): Promise<void> {
  const theirs = new Set(await fixtureIdsNaming(records, pair[1].recordedIds));
  const shared = (await fixtureIdsNaming(records, pair[0].recordedIds)).filter((id) => theirs.has(id));
  for (const sheet of await sheetsOf(records, await records.getAll(fixtureAggregate, shared))) {
    const plays = playThatCounts(sheet);
    const isOn = (side: Side, player: Merging, some = plays) => isAmong(playersOn(some, side), player);
    const met = ([0, 1] as const).some(
      (side) =>
        (isOn(side, pair[0]) && isOn(otherSide(side), pair[1])) ||
        plays.some((play) => pair.every((player) => isOn(side, player, [play]))),
    );
    if (met)
      throw twoPeople(
        pair,
        say`each had a place of their own in ${forPrograms(`fixture ${sheet.id}`, 'a fixture')}`,
      );
  }
}
