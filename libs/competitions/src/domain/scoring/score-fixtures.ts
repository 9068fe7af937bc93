import type { Competition } from '../competition/competition';
import { type Facts, type Scoresheet, playThatCounts, statusOfPlay } from '../facts';
import { type HeldPlay, earliestOf, isBye } from '../fixture/fixture';
import { formatOf } from '../formats';
import { type Pair, sumOfPairs } from '../sides';
import { scoringOf } from '../sports';
import type { DatedScoresheet, Figures, Scoring } from '../sports/scoring';
import { isStruckOut } from '../tables/standings';
import { PastGames } from './past-games';
import { type FixtureStatus, type ScoredFixture, type Tally, inDateOrder } from './scored';

type EarlierScoring = Facts & { fixtures: readonly ScoredFixture[] };

const pastGamesOf = new WeakMap<readonly ScoredFixture[], PastGames>();

/**
 * Every average, handicap, score and point of a competition, from its rules, fixtures and results. An earlier
 * scoring changes nothing in the answer: it spares working out again what no change can have reached.
 */
export function scoreFixtures(facts: Facts, earlier?: EarlierScoring): ScoredFixture[] {
  const { competition, sheets } = facts;
  const [scoring, format] = [scoringOf(competition.rules), formatOf(competition)];
  const { kept, from } = (!format.isBracket && earlier && untouched(facts, earlier)) || {};
  const done: ScoredFixture[] = [];
  const [figuresOf, past] = [scoring.scorer(facts), new PastGames(facts, done, from)];
  const all = sheets.map((sheet, index) => kept?.[index] ?? dated(scoring, sheet));
  const fresh = new Map<DatedScoresheet, ScoredFixture>();
  for (const each of inDateOrder(all)) {
    const fixture = 'state' in each ? scored(competition, each, figuresOf(each, past)) : each;
    if ('state' in each) fresh.set(each, fixture);
    done.push(fixture);
  }
  const asMade = all.map((each) => ('state' in each ? (fresh.get(each) as ScoredFixture) : each));
  const fixtures = format
    .advance(asMade)
    .map((fixture, index) => (fixture === kept?.[index] ? fixture : atHome(competition, fixture)));
  pastGamesOf.set(fixtures, past);
  return fixtures;
}

/** A fixture rests on its own sheet, and on play of earlier dates. `kept` is in the order of the sheets. */
function untouched({ competition, who, sheets }: Facts, earlier: EarlierScoring) {
  if (competition !== earlier.competition || who !== earlier.who) return undefined;
  const changed = [
    ...sheets.filter((sheet, index) => sheet !== earlier.sheets[index]),
    ...earlier.sheets.filter((sheet, index) => sheet !== sheets[index]),
  ];
  const since = earliestOf(changed.map(({ state }) => state.past.earliest));
  const isBefore = (date: string | null) => since === null || date === null || date <= since;
  const past = pastGamesOf.get(earlier.fixtures);
  return {
    kept: earlier.fixtures.map((fixture, index) =>
      sheets[index] === earlier.sheets[index] && (isBefore(fixture.date) || fixture.games.length === 0)
        ? fixture
        : undefined,
    ),
    from: past && isBefore(past.date) ? past : undefined,
  };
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
    averagesAt: figures.averagesAt ?? 0,
  };
}

/** What a fixture was not given is its home side's, which a knockout knows only once the winners have advanced. */
function atHome({ entrants }: Competition, fixture: ScoredFixture): ScoredFixture {
  const home = entrants.find(({ entrantId }) => entrantId === fixture.entrantIds[0]);
  const [venue, time] = [fixture.venue ?? home?.venue ?? null, fixture.time ?? home?.time ?? null];
  return venue === fixture.venue && time === fixture.time ? fixture : { ...fixture, venue, time };
}
