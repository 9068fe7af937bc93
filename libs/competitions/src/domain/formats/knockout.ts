import { Refusal } from '@scorebook/refusal';
import type { Entrant } from '../competition/competition';
import { bracket, roundsFor } from '../draws';
import { type ScoredFixture, hasResult, winnerOf } from '../scoring/scored';
import { type Pair, forEachSide } from '../sides';
import { type Chance, type DrawOptions, type Drawn, type Format, wrongFormat } from './format';

export const knockout: Format = {
  isBracket: true,
  draw,
  advance,
  isDecided: (fixture) => hasResult(fixture) && fixture.outcome !== 'draw',
  winnerOf: (fixtures) => fixtures.map(winnerOf).at(-1) ?? null,
};

/** The fixtures were made round by round, so each winner is known before it is needed. */
function advance(fixtures: ScoredFixture[]): ScoredFixture[] {
  const decided = new Map<string | null | undefined, ScoredFixture>();
  return fixtures.map((fixture) => {
    const feeders = forEachSide((side) => decided.get(fixture.from?.[side]));
    const entrantIds = forEachSide((side) =>
      feeders[side] ? winnerOf(feeders[side]) : fixture.entrantIds[side],
    );
    const isKnown = ([0, 1] as const).every(
      (side) => entrantIds[side] !== null || feeders[side]?.outcome === 'neither',
    );
    const isWalkover = isKnown && entrantIds.includes(null) && fixture.status === 'scheduled';
    const advanced = { ...fixture, entrantIds, ...(isWalkover && walkover(entrantIds)) };
    decided.set(fixture.id, advanced);
    return advanced;
  });
}

/** Where a side is nobody, the other goes through. */
function walkover([home, away]: Pair<string | null>): Pick<ScoredFixture, 'status' | 'outcome'> {
  return { status: 'awarded', outcome: home ? 'home' : away ? 'away' : 'neither' };
}

function draw(entrants: Entrant[], options: DrawOptions, chance: Chance) {
  const places = placesOf(entrants, chance);
  const { meetings = 1, bestOf } = options;
  if (meetings !== 1) throw wrongFormat('meetings is for a league; in a knockout two entrants meet once.');
  const rounds = roundsFor(places.length);
  if (bestOf && bestOf.length !== rounds) {
    const message = `bestOf must have a number for each round, and ${places.length} entrants play ${rounds}.`;
    throw Refusal.malformed({ field: 'bestOf', message });
  }
  const dates = options.datesOf(rounds);
  const ties = bracket(places).map((tie) => ({ ...tie, id: chance.newId() }));
  const fixtures = ties.map(({ id, round, seats }): Drawn => {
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
  return { fixtures, places };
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
