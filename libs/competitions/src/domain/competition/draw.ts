import { Refusal } from '@scorebook/refusal';
import { formatOf } from '../formats';
import type { Chance, DrawOptions, Drawn } from '../formats/format';
import { MOST, checkLimit } from '../limits';
import { type Rules, rulesOf } from '../rules';
import { scoringOf } from '../sports';
import type { CompetitionEvent, CompetitionState } from './competition';

/** Those who have withdrawn are left out. */
export function drawFixtures(
  competition: CompetitionState,
  options: DrawOptions,
  chance: Chance,
): { event: CompetitionEvent; fixtures: Drawn[] } {
  const format = formatOf(competition);
  if (competition.fixtureIds.length > 0) {
    const advice = format.isBracket ? '' : ' Add any more with AddFixture.';
    throw Refusal.impossible('already-drawn', `This competition already has fixtures.${advice}`);
  }
  const entrants = competition.entrants.filter(({ withdrawn }) => !withdrawn);
  if (entrants.length < 2)
    throw Refusal.impossible(
      'too-few-entrants',
      `A draw needs two entrants or more; there are ${entrants.length}.`,
    );
  if (options.bestOf) rulesOf('snooker', competition.rules);
  const { fixtures, places } = format.draw(entrants, options, chance);
  checkRoomFor(competition.rules, fixtures.length);
  const fixtureIds = fixtures.map(({ id }) => id);
  return { event: { type: 'FixturesDrawn', data: { fixtureIds, places } }, fixtures };
}

export function checkRoomFor(rules: Rules, fixtures: number): void {
  checkLimit(fixtures, MOST.fixtures, 'fixtures in a competition');
  checkLimit(fixtures * placesInFixture(rules), MOST.places, "places in a competition's matches or games");
}

export function placesInFixture(rules: Rules): number {
  const { plays, sideSize } = scoringOf(rules);
  return 2 * plays * sideSize;
}
