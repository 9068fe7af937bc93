import { Refusal } from '@scorebook/refusal';
import { bracket, roundRobins, roundsFor } from '../draws';
import type { Schedule } from '../fixture/terms';
import { MOST, checkLimit } from '../limits';
import { snookerRules } from '../rules';
import { forEachSide } from '../sides';
import type { CompetitionEvent, CompetitionState, Entrant } from './competition';

export interface DrawOptions {
  /** A date, or null, for each of so many rounds. */
  datesOf(rounds: number): (string | null)[];
  meetings?: number;
  bestOf?: number[];
}

/** What a draw leaves to chance. */
export interface Chance {
  newId(): string;
  shuffled<T>(items: readonly T[]): T[];
}

type Drawn = { id: string } & Omit<Schedule, 'competitionId'>;

/** Those who have withdrawn are left out. */
export function drawFixtures(
  competition: CompetitionState,
  options: DrawOptions,
  chance: Chance,
): { event: CompetitionEvent; fixtures: Drawn[] } {
  const { format, rules, fixtureIds } = competition;
  if (fixtureIds.length > 0) {
    const advice = format === 'league' ? ' Add any more with AddFixture.' : '';
    throw Refusal.impossible('already-drawn', `This competition already has fixtures.${advice}`);
  }
  const entrants = competition.entrants.filter(({ withdrawn }) => !withdrawn);
  if (entrants.length < 2)
    throw Refusal.impossible(
      'too-few-entrants',
      `A draw needs two entrants or more; there are ${entrants.length}.`,
    );
  if (options.bestOf) snookerRules(rules);

  const places = format === 'knockout' ? placesOf(entrants, chance) : undefined;
  const fixtures = places ? knockout(places, options, chance) : league(entrants, options, chance);
  return {
    event: { type: 'FixturesDrawn', data: { fixtureIds: fixtures.map(({ id }) => id), places } },
    fixtures,
  };
}

function league(entrants: Entrant[], options: DrawOptions, chance: Chance): Drawn[] {
  const { meetings = 1, bestOf } = options;
  if (bestOf) throw wrongFormat("bestOf is for a knockout's rounds; a league has it in its rules.");
  const inRound = Math.ceil(entrants.length / 2);
  checkLimit(meetings * inRound * (2 * inRound - 1), MOST.fixtures, 'fixtures in a competition');
  const rounds = roundRobins(
    entrants.map(({ entrantId }) => entrantId),
    meetings,
  );
  const dates = options.datesOf(rounds.length);
  return rounds.flatMap((pairings, index) =>
    pairings.map((entrantIds) => ({
      id: chance.newId(),
      round: index + 1,
      scheduledFor: dates[index] ?? null,
      entrantIds,
      from: null,
      bestOf: null,
    })),
  );
}

function knockout(places: string[], options: DrawOptions, chance: Chance): Drawn[] {
  const { meetings = 1, bestOf } = options;
  if (meetings !== 1) throw wrongFormat('meetings is for a league; in a knockout two entrants meet once.');
  const rounds = roundsFor(places.length);
  if (bestOf && bestOf.length !== rounds) {
    const message = `bestOf must have a number for each round, and ${places.length} entrants play ${rounds}.`;
    throw Refusal.malformed({ field: 'bestOf', message });
  }
  const dates = options.datesOf(rounds);
  const ties = bracket(places).map((tie) => ({ ...tie, id: chance.newId() }));
  return ties.map(({ id, round, seats }) => {
    const sides = forEachSide((side) => {
      const seat = seats[side];
      return 'entrant' in seat ? { entrant: seat.entrant } : { from: ties[seat.winnerOf]?.id };
    });
    return {
      id,
      round,
      scheduledFor: dates[round - 1] ?? null,
      entrantIds: forEachSide((side) => sides[side].entrant ?? null),
      from: forEachSide((side) => sides[side].from ?? null),
      bestOf: bestOf?.[round - 1] ?? null,
    };
  });
}

/** Seed n takes place n, and the rest are drawn by lot. */
function placesOf(entrants: Entrant[], chance: Chance): string[] {
  const highest = Math.max(...entrants.map(({ seed }) => seed ?? 0));
  if (highest > entrants.length) {
    const detail = `There is a seed ${highest}, but only ${entrants.length} places. Change it with ChangeEntrant.`;
    throw Refusal.impossible('invalid-seed', detail);
  }
  const unseeded = chance.shuffled(entrants.filter(({ seed }) => seed === null));
  return entrants.flatMap(
    (_, index) => (entrants.find(({ seed }) => seed === index + 1) ?? unseeded.pop())?.entrantId ?? [],
  );
}

export const wrongFormat = (detail: string): Refusal => Refusal.impossible('wrong-format', detail);
