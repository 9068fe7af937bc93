import type { FixturePlayModel } from '@scorebook/database';
import type { Records, Stream } from '@scorebook/event-store';
import { foldName, isId, playersNow, recordedIdsOf } from '@scorebook/players';
import { type CompetitionState, competitionAggregate } from '../domain/competition/competition';
import { type Fixture, contestsOf, fixtureAggregate } from '../domain/fixture/fixture';
import { lenderOf } from '../domain/rules';
import type { Pair } from '../domain/sides';
import { unknownCompetition } from './stored';

// A decision finds competitions and fixtures by their keys, since a table could be damaged.

type Found = Promise<Stream<CompetitionState>[]>;

const keyOfName = (name: string) => `competition named ${foldName(name)}`;
const keyOfLender = (competitionId: string) => `handicaps from ${competitionId}`;
const keyOfUndrawn = (competitionId: string) => `undrawn from ${competitionId}`;
const keyOfRoster = (playerId: string) => `roster with ${playerId}`;

export const keysOfCompetition = ({ name, entrants, rules }: CompetitionState): string[] => [
  ...[lenderOf(rules)].flatMap((id) => (id ? keyOfLender(id) : [])),
  keyOfName(name),
  ...entrants.flatMap(({ playerIds }) => playerIds.map(keyOfRoster)),
];

const keyOfLineUp = (playerId: string, competitionId = '') => `fixture with ${playerId} in ${competitionId}`;
const keyOfDate = (competitionId: string, entrantId: string, date: string) =>
  `fixture of ${entrantId} on ${date} in ${competitionId}`;

const playIdsOf = (fixture: Fixture): string[] => contestsOf(fixture).map(({ playId }) => playId);

export function keysOfFixture(fixture: Fixture): string[] {
  const { competitionId, entrantIds, scheduledFor, plays, past } = fixture;
  if (fixture.undrawn) return [keyOfUndrawn(competitionId)];
  const dates = [...new Set([scheduledFor, ...plays.map(({ playedOn }) => playedOn)])];
  return [
    ...playIdsOf(fixture),
    ...past.playerIds.map((playerId) => keyOfLineUp(playerId, competitionId)),
    ...dates.flatMap((date) => keysOfDate(competitionId, entrantIds, date)),
  ];
}

const keysOfDate = (competitionId: string, entrantIds: Pair<string | null>, date: string | null): string[] =>
  entrantIds.flatMap((id) => (id && date ? keyOfDate(competitionId, id, date) : []));

/** A league's fixtures that either side of this one may have on the day that it is scheduled for, and itself. */
export const fixturesOnDayOf = (
  records: Records,
  { competitionId, entrantIds, scheduledFor }: Fixture,
): Promise<Stream<Fixture>[]> =>
  records.find(fixtureAggregate, keysOfDate(competitionId, entrantIds, scheduledFor));

/** In any competition, those that one of these recorded ids was ever in. It uses `sql`. */
export async function fixtureIdsNaming(records: Records, recordedIds: readonly string[]): Promise<string[]> {
  const ids: string[] = [];
  for (const id of recordedIds) ids.push(...(await records.idsBetween(keyOfLineUp(id))));
  return [...new Set(ids)];
}

/** In its competition, those whose averages it may change or rest on. One may since have lost the player. */
export async function fixtureIdsSharingPlayers(
  records: Records,
  { competitionId, past }: Fixture,
): Promise<string[]> {
  const players = await playersNow(records, past.playerIds);
  const recordedIds: string[] = [];
  for (const id of past.playerIds) recordedIds.push(...(await recordedIdsOf(records, players(id))));
  return records.idsUnder(recordedIds.map((id) => keyOfLineUp(id, competitionId)));
}

export const undrawnFrom = (records: Records, competitionId: string): Promise<Stream<Fixture>[]> =>
  records.find(fixtureAggregate, [keyOfUndrawn(competitionId)]);

export const borrowersFrom = (records: Records, competitionId: string): Found =>
  records.find(competitionAggregate, [keyOfLender(competitionId)]);

export async function competitionNamed(
  records: Records,
  name: string,
): Promise<Stream<CompetitionState> | undefined> {
  return (await records.find(competitionAggregate, [keyOfName(name)]))[0];
}

/** By its id or its name. */
export async function getCompetition(records: Records, reference: string): Promise<Stream<CompetitionState>> {
  const found = isId(reference)
    ? await records.get(competitionAggregate, reference.trim().toLowerCase())
    : await competitionNamed(records, reference);
  if (!found) throw unknownCompetition(reference);
  return found;
}

/** Those that have one of these players on a roster. */
export const competitionsListing = (records: Records, playerIds: string[]): Found =>
  records.find(competitionAggregate, playerIds.map(keyOfRoster));

export async function fixtureHolding(records: Records, playId: string): Promise<Stream<Fixture> | undefined> {
  return (await records.find(fixtureAggregate, [playId]))[0];
}

/** The id of the fixture that holds each of these matches or games, for those that one does. */
export async function fixtureIdsOf(
  playIds: readonly string[],
  records: Records,
): Promise<Map<string, string>> {
  if (records.prisma) {
    const text = 'SELECT play_id, fixture_id FROM projection.fixture_plays WHERE play_id = ANY ($1)';
    const { rows } = await records.sql.query<FixturePlayModel>({ name: 'holders', text, values: [playIds] });
    return new Map(rows.map(({ play_id, fixture_id }) => [play_id, fixture_id]));
  }
  const fixtures = await records.find(fixtureAggregate, playIds);
  return new Map(fixtures.flatMap(({ id, state }) => playIdsOf(state).map((playId) => [playId, id])));
}
