import { Refusal, forPrograms, say } from '@scorebook/refusal';
import type { Scoresheet } from '../facts';
import { isBegun } from '../fixture/decisions';
import { formatOf } from '../formats';
import type { Chance, DrawOptions, Drawn } from '../formats/format';
import { MOST, checkLimit } from '../limits';
import { type Rules, rulesOf } from '../rules';
import { scoringOf } from '../sports';
import type { Competition, CompetitionEvent, CompetitionState, Entrant } from './competition';

export function drawFixtures(
  competition: CompetitionState,
  options: DrawOptions,
  chance: Chance,
): { event: CompetitionEvent; fixtures: Drawn[] } {
  const format = formatOf(competition);
  if (competition.fixtureIds.length > 0) {
    const advice = format.isBracket
      ? ''
      : forPrograms(' Add any more with AddFixture.', ' Add any more one by one.');
    throw Refusal.impossible('already-drawn', say`This competition already has fixtures.${advice}`);
  }
  const entrants = entrantsToDraw(competition);
  if (options.bestOf) rulesOf('snooker', competition.rules);
  const { fixtures, ...lots } = format.draw(entrants, options, chance);
  checkRoomFor(competition.rules, fixtures.length);
  const fixtureIds = fixtures.map(({ id }) => id);
  return { event: { type: 'FixturesDrawn', data: { fixtureIds, ...lots } }, fixtures };
}

/** Those who have withdrawn are left out. */
export function entrantsToDraw(competition: Competition): Entrant[] {
  const entrants = competition.entrants.filter(({ withdrawn }) => !withdrawn);
  if (entrants.length < 2)
    throw Refusal.impossible(
      'too-few-entrants',
      `A draw needs two entrants or more; there are ${entrants.length}.`,
    );
  return entrants;
}

export function checkRoomFor(rules: Rules, fixtures: number): void {
  checkLimit(fixtures, MOST.fixtures, 'fixtures in a competition');
  checkLimit(fixtures * placesInFixture(rules), MOST.places, "places in a competition's matches or games");
}

export function placesInFixture(rules: Rules): number {
  const { plays, sideSize } = scoringOf(rules);
  return 2 * plays * sideSize;
}

/** `sheets` are those of the whole competition, or of one round. */
export function undoDraw(
  sheets: readonly Scoresheet[],
  round: number | undefined,
  reason: string,
): CompetitionEvent {
  if (sheets.length === 0)
    throw Refusal.impossible(
      'nothing-to-undo',
      `${round === undefined ? 'This competition' : `Round ${round}`} has no fixtures.`,
    );
  const [begun, ...more] = sheets.filter(isBegun);
  if (!begun) return { type: 'DrawUndone', data: { fixtureIds: sheets.map(({ id }) => id), round, reason } };
  const others = more.length > 0 ? `, as do ${more.length} more` : '';
  throw new Refusal(
    409,
    'fixtures-played',
    say`${forPrograms(`Fixture ${begun.id}`, 'A fixture')} has play, a score or an award${others}. Void or reopen that first.`,
  );
}
