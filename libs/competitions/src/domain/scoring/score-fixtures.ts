import { type Facts, type Scoresheet, playThatCounts, statusOfPlay } from '../facts';
import { type HeldPlay, earliestOf, isBye } from '../fixture/fixture';
import { formatOf } from '../formats';
import { type Pair, sumOfPairs } from '../sides';
import { scoringOf } from '../sports';
import type { DatedScoresheet, Figures, Scoring } from '../sports/scoring';
import { isStruckOut } from '../tables/standings';
import { type FixtureStatus, type ScoredFixture, inDateOrder } from './scored';

/** Every average, handicap, score and point of a competition, from its rules, fixtures and results. */
export function scoreFixtures(facts: Facts): ScoredFixture[] {
  const scoring = scoringOf(facts.competition.rules);
  const figuresOf = scoring.scorer(facts);
  const sheets = inDateOrder(facts.sheets.map((sheet) => dated(scoring, sheet)));
  const fixtures = new Map(
    sheets.map((sheet) => [
      sheet.id,
      scored(sheet, figuresOf(sheet), isStruckOut(facts.competition, sheet.state.entrantIds)),
    ]),
  );
  return formatOf(facts.competition).advance(facts.sheets.flatMap(({ id }) => fixtures.get(id) ?? []));
}

function dated(scoring: Scoring, sheet: Scoresheet): DatedScoresheet {
  const plays = playThatCounts(sheet);
  const date = earliestOf(plays.map(({ playedOn }) => playedOn)) ?? sheet.state.scheduledFor;
  return { ...sheet, plays, date, status: statusOf(scoring, sheet, plays) };
}

function statusOf(scoring: Scoring, sheet: Scoresheet, plays: HeldPlay[]): FixtureStatus {
  if (sheet.state.cancelled) return 'cancelled';
  if (sheet.state.award) return 'awarded';
  if (plays.length === 0) return 'scheduled';
  const finished = plays.filter((play) => statusOfPlay(sheet, play) === 'finished');
  return finished.length >= scoring.plays ? 'played' : 'in-progress';
}

/** A cancelled fixture earns nothing, and nor does the empty side of a bye. */
function scored(
  { id, version, state, date, status }: DatedScoresheet,
  figures: Figures,
  struck: boolean,
): ScoredFixture {
  const { competitionId, round, scheduledFor, entrantIds, from, bestOf, award } = state;
  const { outcome, matches = [], games = [], breaks = [[], []], scratchPins = [0, 0] } = figures;
  const counted = (pair: Pair<number>): Pair<number> =>
    status === 'cancelled' ? [0, 0] : [pair[0], isBye(state) ? 0 : pair[1]];
  const earned = figures.earned.map((part) => ({ for: part.for, points: counted(part.points) }));
  return {
    ...{ id, version, competitionId, round, scheduledFor, date, status, entrantIds, from, bestOf, award },
    ...{ struck, outcome, matches, games, breaks, scratchPins },
    score: counted(figures.score),
    points: sumOfPairs(earned.map(({ points }) => points)),
    earned: earned.filter(({ points }) => points.some(Boolean)),
  };
}
