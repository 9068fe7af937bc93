import { Refusal, forPrograms, say } from '@scorebook/refusal';
import type { Entrant } from '../competition/competition';
import { bracket, roundsFor, tiesBetween } from '../draws';
import { type ScoredFixture, hasResult, winnerOf } from '../scoring/scored';
import { type Pair, forEachSide } from '../sides';
import { type Chance, type DrawOptions, type Drawn, type Format, checkLanes, wrongFormat } from './format';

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
  const { meetings = 1, bestOf, hat, lanes } = options;
  if (meetings !== 1) throw wrongFormat('meetings is for a league; in a knockout two entrants meet once.');
  if (options.rounds !== undefined || options.skipRounds)
    throw wrongFormat("rounds and skipRounds are for a league; a knockout's follow from its entrants.");
  if (hat) checkHat(entrants, hat);
  const places = hat ? undefined : placesOf(entrants, chance);
  const rounds = roundsFor((hat ?? entrants).length);
  if (bestOf && bestOf.length !== rounds) {
    const message = `bestOf must have a number for each round, and ${entrants.length} entrants play ${rounds}.`;
    throw Refusal.malformed({ field: 'bestOf', message });
  }
  const dates = options.datesOf(rounds);
  const ties = (places ? bracket(places) : tiesBetween(hat ?? [])).map((tie) => ({
    ...tie,
    id: chance.newId(),
  }));
  const inRound = (round: number) => ties.filter((tie) => tie.round === round);
  checkLanes(lanes, Math.max(inRound(1).length, inRound(2).length));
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
      lane: lanes?.[inRound(round).findIndex((tie) => tie.id === id)],
    };
  });
  return { fixtures, places, hat };
}

function checkHat(entrants: Entrant[], hat: (string | null)[]): void {
  const refuse = (why: string) => Refusal.impossible('invalid-seed', `${why}.`);
  if (2 ** roundsFor(hat.length) !== hat.length)
    throw Refusal.malformed({
      field: 'places',
      message: `places must be 2, 4, 8, 16… long, not ${hat.length}. Fill it up with null for each bye.`,
    });
  hat.forEach((id, index) => {
    if (id === null && index % 2 === 1 && hat[index - 1] === null)
      throw refuse(`Places ${index} and ${index + 1} are both byes, and two byes cannot meet`);
    if (id !== null && hat.indexOf(id) < index)
      throw refuse(`Places ${hat.indexOf(id) + 1} and ${index + 1} have the same entrant`);
    if (id !== null && !entrants.some(({ entrantId }) => entrantId === id))
      throw refuse(`The entrant in place ${index + 1} has withdrawn`);
  });
  const missing = entrants.filter(({ entrantId }) => !hat.includes(entrantId)).length;
  if (missing > 0)
    throw refuse(`Every entrant needs a place, and places lacks ${missing} of the ${entrants.length}`);
}

/** Seed n takes place n, and the rest are drawn by lot. */
function placesOf(entrants: Entrant[], chance: Chance): string[] {
  const highest = Math.max(...entrants.map(({ seed }) => seed ?? 0));
  if (highest > entrants.length) {
    const detail = say`There is a seed ${highest}, but only ${entrants.length} places. Change it${forPrograms(' with ChangeEntrant')}.`;
    throw Refusal.impossible('invalid-seed', detail);
  }
  const unseeded = chance.shuffled(entrants.filter(({ seed }) => seed === null));
  return entrants.flatMap(
    (_, index) => (entrants.find(({ seed }) => seed === index + 1) ?? unseeded.pop())?.entrantId ?? [],
  );
}
