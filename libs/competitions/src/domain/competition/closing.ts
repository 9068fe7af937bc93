import { Refusal } from '@scorebook/refusal';
import { type Facts, everyoneIn } from '../facts';
import { isBye } from '../fixture/fixture';
import { formatOf } from '../formats';
import { byPlayer } from '../identity';
import { scoreFixtures } from '../scoring/score-fixtures';
import { type ScoredFixture, hasResult } from '../scoring/scored';
import { scoringOf } from '../sports';
import { leaderOf, standingsOf, strikesOut } from '../tables/standings';
import type { Competition, CompetitionEvent, Copy, EnteringAverage } from './competition';

const UNPLAYED_NAMED = 3;

export function closeCompetition(
  facts: Facts,
  titleOf: (fixture: ScoredFixture) => string,
): CompetitionEvent {
  const { competition } = facts;
  const fixtures = scoreFixtures(facts);
  const { playsByes } = scoringOf(competition.rules);
  const isStruckOut = strikesOut(competition);
  const needsNoResult = (fixture: ScoredFixture) =>
    fixture.status === 'cancelled' || isStruckOut(fixture) || (isBye(fixture) && !playsByes);
  const unplayed = fixtures.filter((fixture) => !hasResult(fixture) && !needsNoResult(fixture));
  if (unplayed.length > 0) {
    const named = unplayed.slice(0, UNPLAYED_NAMED).map(titleOf).join(', ');
    const more = unplayed.length > UNPLAYED_NAMED ? ` and ${unplayed.length - UNPLAYED_NAMED} more` : '';
    throw Refusal.impossible('fixtures-unplayed', `First play, award or cancel ${named}${more}.`);
  }
  const table = standingsOf(competition, fixtures).map(({ form, ...standing }) => standing);
  const winnerId = formatOf(competition).winnerOf(fixtures, leaderOf(competition, table));
  return { type: 'CompetitionClosed', data: { table, winnerId, merged: mergesIn(facts) } };
}

const mergesIn = (facts: Facts) =>
  everyoneIn(facts)
    .map((playerId) => ({ playerId, into: facts.who(playerId) }))
    .filter(({ playerId, into }) => playerId !== into);

export function refuseIfClosed({ name, closing }: Competition): void {
  if (!closing) return;
  const detail = `${name} is closed, so nothing in it can change. An admin can reopen it with ReopenCompetition.`;
  throw new Refusal(409, 'competition-closed', detail);
}

/** What next season takes over. */
export function copyOf(competitionId: string, facts: Facts): Copy {
  const { entrants, handicaps } = facts.competition;
  return {
    competitionId,
    entrants: entrants.map(({ withdrawn, ...entry }) => entry),
    averages: lastAverages(facts),
    handicaps,
  };
}

function lastAverages(facts: Facts): EnteringAverage[] {
  const { competition, who } = facts;
  const last = [
    ...competition.averages,
    ...scoringOf(competition.rules).players(facts, scoreFixtures(facts)),
  ];
  return [...byPlayer(last, who)].flatMap(([playerId, { average = null }]) =>
    average === null ? [] : { playerId, average },
  );
}
