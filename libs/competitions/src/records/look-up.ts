import type { Records, Stream } from '@scorebook/event-store';
import { foldName } from '@scorebook/players';
import { type CompetitionState, competitionAggregate } from '../domain/competition/competition';
import { type Fixture, contestsOf, fixtureAggregate } from '../domain/fixture/fixture';
import { sportOf } from '../domain/rules';

// A decision finds competitions and fixtures by their keys, since a table could be damaged.

type Found = Promise<Stream<CompetitionState>[]>;

const keyOfName = (name: string) => `competition named ${foldName(name)}`;
const keyOfRoster = (playerId: string) => `roster with ${playerId}`;

export const keysOfCompetition = ({ name, entrants, rules, format }: CompetitionState): string[] => [
  keyOfName(name),
  `${sportOf(rules)} ${format}`,
  ...entrants.flatMap(({ playerIds }) => playerIds.map(keyOfRoster)),
];

export const keysOfFixture = (fixture: Fixture): string[] => contestsOf(fixture).map(({ playId }) => playId);

export async function competitionNamed(
  records: Records,
  name: string,
): Promise<Stream<CompetitionState> | undefined> {
  return (await records.find(competitionAggregate, [keyOfName(name)]))[0];
}

/** Those that have one of these players on a roster. */
export const competitionsListing = (records: Records, playerIds: string[]): Found =>
  records.find(competitionAggregate, playerIds.map(keyOfRoster));

export const bowlingKnockouts = (records: Records): Found =>
  records.find(competitionAggregate, ['bowling knockout']);

export async function fixtureHolding(records: Records, playId: string): Promise<Stream<Fixture> | undefined> {
  return (await records.find(fixtureAggregate, [playId]))[0];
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
  const fixtures = await records.find(fixtureAggregate, playIds);
  return new Map(fixtures.flatMap(({ id, state }) => keysOfFixture(state).map((playId) => [playId, id])));
}
