import { Refusal } from '@scorebook/refusal';
import type { Facts } from '../facts';
import { isBye } from '../fixture/fixture';
import { byPlayer } from '../identity';
import { isSnooker } from '../rules';
import { scoreFixtures } from '../scoring/score-fixtures';
import { type ScoredFixture, hasResult } from '../scoring/scored';
import { bowlers } from '../tables/players';
import { leaderOf, standingsOf, strikesOut, winnerOfCompetition } from '../tables/standings';
import type { Competition, CompetitionEvent, Copy, EnteringAverage } from './competition';

const UNPLAYED_NAMED = 3;

export function closeCompetition(
  facts: Facts,
  titleOf: (fixture: ScoredFixture) => string,
): CompetitionEvent {
  const { competition } = facts;
  const fixtures = scoreFixtures(facts);
  const isStruckOut = strikesOut(competition);
  const needsNoResult = (fixture: ScoredFixture) =>
    fixture.status === 'cancelled' ||
    isStruckOut(fixture) ||
    (isSnooker(competition.rules) && isBye(fixture));
  const unplayed = fixtures.filter((fixture) => !hasResult(fixture) && !needsNoResult(fixture));
  if (unplayed.length > 0) {
    const named = unplayed.slice(0, UNPLAYED_NAMED).map(titleOf).join(', ');
    const more = unplayed.length > UNPLAYED_NAMED ? ` and ${unplayed.length - UNPLAYED_NAMED} more` : '';
    throw Refusal.impossible('fixtures-unplayed', `First play, award or cancel ${named}${more}.`);
  }
  const table = standingsOf(competition, fixtures).map(({ form, ...standing }) => standing);
  const winnerId =
    competition.format === 'league'
      ? leaderOf(competition, table)
      : winnerOfCompetition(competition, fixtures);
  return { type: 'CompetitionClosed', data: { table, winnerId, merged: mergesIn(facts) } };
}

function mergesIn({ competition, sheets, who }: Facts) {
  const averaged = [...competition.averages, ...sheets.flatMap(({ state }) => state.averages)];
  const playerIds = [
    ...averaged.map(({ playerId }) => playerId),
    ...sheets.flatMap(({ state }) => state.past.playerIds),
  ];
  return [...new Set(playerIds)]
    .filter((id) => who(id) !== id)
    .map((playerId) => ({ playerId, into: who(playerId) }));
}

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
  const { rules } = competition;
  if (isSnooker(rules)) return [];
  const last = [...competition.averages, ...bowlers(competition, rules, scoreFixtures(facts), who)];
  return [...byPlayer(last, who)].flatMap(([playerId, { average }]) =>
    average === null ? [] : { playerId, average },
  );
}
