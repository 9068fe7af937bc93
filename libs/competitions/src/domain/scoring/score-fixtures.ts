import type { Competition, Entrant } from '../competition/competition';
import { type Facts, type Scoresheet, playThatCounts, statusOfPlay } from '../facts';
import { type HeldPlay, earliestOf, isBye } from '../fixture/fixture';
import { formatOf } from '../formats';
import { type Pair, sumOfPairs } from '../sides';
import { scoringOf } from '../sports';
import type { DatedScoresheet, Figures, Scoring } from '../sports/scoring';
import { isStruckOut } from '../tables/standings';
import { type FixtureStatus, type ScoredFixture, type Tally, inDateOrder } from './scored';

type EarlierScoring = Facts & { fixtures: readonly ScoredFixture[] };

/**
 * Every average, handicap, score and point of a competition, from its rules, fixtures and results. An earlier
 * scoring changes nothing in the answer: it spares working out again what no change can have reached.
 */
export function scoreFixtures(facts: Facts, earlier?: EarlierScoring): ScoredFixture[] {
  const { competition, sheets } = facts;
  const [scoring, format] = [scoringOf(competition.rules), formatOf(competition)];
  const kept = earlier && !format.isBracket ? untouched(facts, earlier) : undefined;
  const figuresOf = scoring.scorer(facts);
  const done: ScoredFixture[] = [];
  for (const each of inDateOrder(sheets.map((sheet) => kept?.get(sheet) ?? dated(scoring, sheet))))
    done.push('state' in each ? scored(competition, each, figuresOf(each, done)) : each);
  const byId = new Map(done.map((fixture) => [fixture.id, fixture]));
  return atHome(competition, format.advance(sheets.flatMap(({ id }) => byId.get(id) ?? [])));
}

/** A fixture rests on its own sheet, and on play of earlier dates. */
function untouched(facts: Facts, earlier: EarlierScoring): Map<Scoresheet, ScoredFixture> {
  const kept = new Map<Scoresheet, ScoredFixture>();
  if (facts.competition !== earlier.competition || facts.who !== earlier.who) return kept;
  const [now, then] = [new Set(facts.sheets), new Set(earlier.sheets)];
  const changed = [
    ...facts.sheets.filter((each) => !then.has(each)),
    ...earlier.sheets.filter((each) => !now.has(each)),
  ];
  const since = earliestOf(changed.map(({ state }) => state.past.earliest));
  earlier.sheets.forEach((sheet, index) => {
    const fixture = earlier.fixtures[index];
    if (fixture && (since === null || fixture.games.length === 0 || (fixture.date ?? since) <= since))
      kept.set(sheet, fixture);
  });
  return kept;
}

function dated(scoring: Scoring, sheet: Scoresheet): DatedScoresheet {
  const { teamScore, scheduledFor } = sheet.state;
  const plays = playThatCounts(sheet);
  const date = earliestOf(plays.map(({ playedOn }) => playedOn)) ?? teamScore?.playedOn ?? scheduledFor;
  return { plays, date, status: statusOf(scoring, sheet, plays), ...sheet };
}

function statusOf(scoring: Scoring, sheet: Scoresheet, plays: HeldPlay[]): FixtureStatus {
  if (sheet.state.cancelled) return 'cancelled';
  if (sheet.state.award) return 'awarded';
  if (sheet.state.teamScore) return 'played';
  if (plays.length === 0) return 'scheduled';
  const finished = plays.filter((play) => statusOfPlay(sheet, play) === 'finished');
  return finished.length >= scoring.plays ? 'played' : 'in-progress';
}

const NOBODY = new Map<string, Tally>();

/** A cancelled fixture earns nothing, and nor does the empty side of a bye. */
function scored(
  competition: Competition,
  { id, version, state, date, status }: DatedScoresheet,
  figures: Figures,
): ScoredFixture {
  const counted = (pair: Pair<number>): Pair<number> =>
    status === 'cancelled' ? [0, 0] : [pair[0], isBye(state) ? 0 : pair[1]];
  const earned = figures.earned.map((part) => ({ for: part.for, points: counted(part.points) }));
  return {
    id,
    version,
    competitionId: state.competitionId,
    round: state.round,
    scheduledFor: state.scheduledFor,
    date,
    time: state.time ?? null,
    venue: state.venue ?? null,
    lane: state.lane ?? null,
    postponed: state.postponed && date === null,
    status,
    detail: state.teamScore ? 'score' : 'card',
    struck: isStruckOut(competition, state.entrantIds),
    entrantIds: state.entrantIds,
    from: state.from,
    bestOf: state.bestOf,
    award: state.award,
    score: counted(figures.score),
    points: sumOfPairs(earned.map(({ points }) => points)),
    earned: earned.filter(({ points }) => points.some(Boolean)),
    outcome: figures.outcome,
    matches: figures.matches ?? [],
    games: figures.games ?? [],
    breaks: figures.breaks ?? [[], []],
    scratchPins: figures.scratchPins ?? [0, 0],
    aggregate: figures.aggregate ?? null,
    seriesPoints: figures.seriesPoints ?? [[], []],
    bowled: figures.bowled ?? NOBODY,
  };
}

/** What a fixture was not given is its home side's, which a knockout knows only once the winners have advanced. */
function atHome({ entrants }: Competition, fixtures: ScoredFixture[]): ScoredFixture[] {
  const homes = new Map<string | null, Entrant>(entrants.map((entrant) => [entrant.entrantId, entrant]));
  return fixtures.map((fixture) => {
    const home = homes.get(fixture.entrantIds[0]);
    const [venue, time] = [fixture.venue ?? home?.venue ?? null, fixture.time ?? home?.time ?? null];
    return venue === fixture.venue && time === fixture.time ? fixture : { ...fixture, venue, time };
  });
}
