import fc from 'fast-check';
import { league } from './league';

const upTo = (count) => [...Array(count).keys()];
const SIZES = upTo(39).map((index) => index + 2);

/** `homes` has each entrant's venue, or null. */
function roundsOf(homes, options) {
  const entrants = homes.map((venue, index) => ({ entrantId: `e${index}`, venue, homeDay: null }));
  const { fixtures } = league.draw(
    entrants,
    { datesOf: () => [], folded: String, ...options },
    { newId: () => '' },
  );
  const rounds = new Map();
  for (const fixture of fixtures) rounds.set(fixture.round, [...(rounds.get(fixture.round) ?? []), fixture]);
  return [...rounds.values()];
}

function faultsIn(homes, lanes) {
  const size = homes.length;
  const rounds = roundsOf(homes, { meetings: 3, lanes });
  const inRobin = rounds.length / 3;
  const venueOf = (id) => homes[Number(id.slice(1))];
  const faults = [];
  const check = (isKept, promise) => isKept || faults.push(promise);

  for (const round of rounds) {
    const playing = round.flatMap(({ entrantIds }) => entrantIds).filter(Boolean);
    check(playing.length === size && new Set(playing).size === size, 'everyone once a round');
    const hosts = round
      .filter(({ entrantIds }) => entrantIds[1])
      .map(({ entrantIds }) => venueOf(entrantIds[0]));
    for (const venue of new Set(homes.filter(Boolean))) {
      const count = (venues) => venues.filter((each) => each === venue).length;
      check(count(hosts) <= Math.ceil(count(homes) / 2), 'half at home');
    }
    if (lanes)
      check(round.map(({ lane }) => lane).join() === lanes.slice(0, round.length).join(), 'a lane each');
  }
  for (const index of upTo(size)) {
    const id = `e${index}`;
    const own = rounds.map((round) => round.find(({ entrantIds }) => entrantIds.includes(id)));
    for (const robin of upTo(3).map((meeting) => own.slice(meeting * inRobin, (meeting + 1) * inRobin))) {
      const met = robin.map(({ entrantIds }) => entrantIds).filter(([, away]) => away);
      const atHome = met.filter(([home]) => home === id).length;
      check(met.length === size - 1 && new Set(met.flat()).size === size, 'everyone met once');
      check(Math.abs(2 * atHome - met.length) <= 1, 'home and away even');
      if (lanes && size >= 6)
        check(new Set(robin.map(({ lane }) => lane)).size >= rounds[0].length / 2, 'half the lanes');
    }
    if (lanes && size >= 6)
      check(
        !own.some(({ lane }, at) => lane === own[at + 1]?.lane && lane === own[at + 2]?.lane),
        'never three running',
      );
  }
  return [...new Set(faults)];
}

it.each(SIZES)('keeps every promise of a draw for %i, with and without shared venues and lanes', (size) => {
  const lanes = upTo(21).map(String);
  for (const some of [undefined, lanes]) expect(faultsIn(Array(size).fill(null), some)).toEqual([]);
  const venues = fc.integer({ min: 1, max: size }).chain((count) =>
    fc.array(fc.option(fc.integer({ min: 1, max: count }).map(String)), {
      minLength: size,
      maxLength: size,
    }),
  );
  const property = fc.property(venues, fc.constantFrom(undefined, lanes), (homes, some) => {
    expect(faultsIn(homes, some)).toEqual([]);
  });
  fc.assert(property, { seed: size, numRuns: 6 });
});

it('cuts the last round robin short, and leaves rounds free', () => {
  const rounds = roundsOf(Array(4).fill(null), { rounds: 5, skipRounds: [2, 6] });
  expect(rounds.map(([{ round }]) => round)).toEqual([1, 3, 4, 5, 7]);
  expect(rounds[3][0].entrantIds).toEqual(rounds[0][0].entrantIds.toReversed());
});
