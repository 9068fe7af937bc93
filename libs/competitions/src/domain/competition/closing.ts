import { Refusal, type Words, forPrograms, say } from '@scorebook/refusal';
import { type Facts, everyoneIn } from '../facts';
import { isBye } from '../fixture/fixture';
import { formatOf } from '../formats';
import { byPlayer } from '../identity';
import { scoreFixtures } from '../scoring/score-fixtures';
import type { ScoredFixture } from '../scoring/scored';
import { scoringOf } from '../sports';
import { leaderOf, standingsOf } from '../tables/standings';
import type { Competition, CompetitionEvent, Copy, EnteringAverage, Handicap } from './competition';

const UNPLAYED_NAMED = 3;

export function closeCompetition(
  facts: Facts,
  titleOf: (fixture: ScoredFixture) => string,
): CompetitionEvent {
  const { competition } = facts;
  const fixtures = scoreFixtures(facts);
  const unplayed = fixtures.filter(needsResult(competition));
  refuseUnplayed(unplayed.map(titleOf));
  const table = standingsOf(competition, fixtures).map(({ form, ...standing }) => standing);
  const winnerId = formatOf(competition).winnerOf(fixtures, leaderOf(competition, table));
  const partWinnerIds = competition.rules.parts?.map((part) =>
    leaderOf(competition, standingsOf(competition, fixtures, { part })),
  );
  return {
    type: 'CompetitionClosed',
    data: { table, winnerId, partWinnerIds, merged: mergesIn(facts), awardsAsForfeits: true },
  };
}

export function needsResult(competition: Competition): (fixture: ScoredFixture) => boolean {
  const [{ playsByes }, format] = [scoringOf(competition.rules), formatOf(competition)];
  return (fixture) =>
    !format.isDecided(fixture) &&
    fixture.status !== 'cancelled' &&
    !fixture.struck &&
    (playsByes || !isBye(fixture));
}

export function refuseUnplayed(titles: string[], advice: Words = ''): void {
  if (titles.length === 0) return;
  const named = titles.slice(0, UNPLAYED_NAMED).join(', ');
  const more = titles.length > UNPLAYED_NAMED ? ` and ${titles.length - UNPLAYED_NAMED} more` : '';
  throw Refusal.impossible('fixtures-unplayed', say`First play, award or cancel ${named}${more}.${advice}`);
}

const mergesIn = (facts: Facts) =>
  everyoneIn(facts)
    .map((playerId) => ({ playerId, into: facts.who(playerId) }))
    .filter(({ playerId, into }) => playerId !== into);

export function refuseIfClosed({ name, closing }: Competition): void {
  if (!closing) return;
  const detail = say`${name} is closed, so nothing in it can change. An admin can reopen it${forPrograms(' with ReopenCompetition')}.`;
  throw new Refusal(409, 'competition-closed', detail);
}

/** What next season takes over. */
export function copyOf(competitionId: string, facts: Facts, handicaps: Handicap[]): Copy {
  const staying = facts.competition.entrants.filter(({ withdrawn }) => !withdrawn);
  const entrants = staying.map(({ withdrawn, changedAt, from, ...entry }) => entry);
  return { competitionId, entrants, averages: lastAverages(facts, scoreFixtures(facts)), handicaps };
}

/** Pins ÷ games for anyone who bowled, and otherwise the average that they entered with. */
export function lastAverages(facts: Facts, fixtures: readonly ScoredFixture[]): EnteringAverage[] {
  const { competition, who } = facts;
  const bowled = scoringOf(competition.rules)
    .players(facts, fixtures, () => 0)
    .flatMap(({ playerId, games, pins = 0 }) =>
      games ? { playerId, average: Math.floor(pins / games) } : [],
    );
  return [...byPlayer([...competition.averages, ...bowled], who)].flatMap(([playerId, { average }]) =>
    average === null ? [] : { playerId, average },
  );
}
