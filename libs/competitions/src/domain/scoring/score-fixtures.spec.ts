import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { Season } from '../season.testing';
import { scoreFixtures } from './score-fixtures';

const day = fc.constantFrom('2024-01-01', '2024-01-08', '2024-01-15', '2024-01-22');
const [home, away] = [fc.constantFrom('Ann', 'Bob', 'Cy'), fc.constantFrom('Dee', 'Eve')];
const pins = fc.integer({ min: 80, max: 250 });
const change = fc.record({ kind: fc.nat(9), at: fc.nat(7), day, home, away, pins, isKept: fc.boolean() });

function apply(season, { kind, at, day, home, away, pins }) {
  if (kind === 0) return void season.fixture('Owls', 'Hares', day);
  if (kind === 1) return void season.sheets.splice(at, Number(season.sheets.length > 8));
  const sheet = (season.sheets[at] = structuredClone(season.sheets[at]));
  const [play] = sheet.state.plays;
  if (kind === 2) season.append(sheet, 'FixtureMoved', { scheduledFor: day });
  else if (kind === 3) season.append(sheet, sheet.state.cancelled ? 'FixtureReopened' : 'FixtureCancelled');
  else if (kind === 4 && play) season.mend(sheet, 0, (result) => (result.status = 'void'));
  else if (kind === 5 && play) season.mend(sheet, 0, (result) => (result.bowlers[0].score = pins));
  else if (kind === 6 && play) season.append(sheet, 'PlayAmended', { ...play, playedOn: day });
  else if (kind === 7 && play) season.append(sheet, 'PlayRemoved', { playId: play.playId });
  else season.bowl(sheet, { [home]: [pins] }, { [away]: [pins % 5 ? 330 - pins : 'blind'] });
}

it('scores the same from an earlier scoring as from nothing, whatever has changed since', () => {
  const days = fc.array(day, { minLength: 8, maxLength: 8 });
  const property = fc.property(days, fc.array(change, { minLength: 25, maxLength: 25 }), (days, changes) => {
    const season = new Season('bowling', {
      games: 1,
      enteringGames: 0,
      handicap: { basis: 220, percent: 90 },
    });
    for (const each of days) season.fixture('Owls', 'Hares', each);
    const { competition, who } = season.facts;
    let earlier;
    for (const each of changes) {
      apply(season, each);
      const facts = { competition, who, sheets: [...season.sheets] };
      const fixtures = scoreFixtures(facts, earlier);
      expect(isDeepStrictEqual(fixtures, scoreFixtures(facts))).toBe(true);
      if (each.isKept) earlier = { ...facts, fixtures };
    }
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});
