import { type Facts, type Scoresheet, playThatCounts, resultIn, statusOfPlay, whoScores } from '../facts';
import { type HeldPlay, earliestOf, isBye } from '../fixture/fixture';
import { type Who, byPlayer } from '../identity';
import { type Contest, type GameResult, type MatchResult, isForfeit } from '../play';
import { type BowlingRules, type Rules, type SnookerRules, isSnooker, playsInFixture } from '../rules';
import { type Pair, forEachSide, sumOfPairs } from '../sides';
import { type Tally, addTo, averageOf } from './averages';
import { type Night, resultOfBowlingAward, resultOfGames, scoreGame, scratchPinsOf } from './bowling';
import { type FixtureStatus, type Result, type ScoredFixture, inDateOrder, winnerOf } from './scored';
import { breaksBy, resultOfMatches, resultOfSnookerAward, scoreForfeit, scoreMatch } from './snooker';

/** A fixture with what can be told before any scoring. */
interface DatedScoresheet extends Scoresheet {
  plays: HeldPlay[];
  date: string | null;
  status: FixtureStatus;
}

/** Every average, handicap, score and point of a competition, from its rules, fixtures and results. */
export function scoreFixtures(facts: Facts): ScoredFixture[] {
  const { rules } = facts.competition;
  const sheets = facts.sheets.map((sheet) => dated(rules, sheet));
  return withWinnersAdvanced(
    isSnooker(rules) ? sheets.map((sheet) => scoreSnooker(rules, sheet)) : scoreBowling(facts, rules, sheets),
  );
}

function dated(rules: Rules, sheet: Scoresheet): DatedScoresheet {
  const plays = playThatCounts(sheet);
  const date = earliestOf(plays.map(({ playedOn }) => playedOn)) ?? sheet.state.scheduledFor;
  const { id, version, state, results } = sheet;
  return { id, version, state, results, plays, date, status: statusOf(rules, sheet, plays) };
}

function statusOf(rules: Rules, sheet: Scoresheet, plays: HeldPlay[]): FixtureStatus {
  if (sheet.state.cancelled) return 'cancelled';
  if (sheet.state.award) return 'awarded';
  if (plays.length === 0) return 'scheduled';
  const finished = plays.filter((play) => statusOfPlay(sheet, play) === 'finished');
  return finished.length >= playsInFixture(rules) ? 'played' : 'in-progress';
}

function scoreSnooker(leagueRules: SnookerRules, sheet: DatedScoresheet): ScoredFixture {
  const { award, bestOf } = sheet.state;
  const rules = { ...leagueRules, bestOf: bestOf ?? leagueRules.bestOf };
  const isPlayed = sheet.status === 'played';
  const matches = sheet.plays.map((play) =>
    isForfeit(play)
      ? scoreForfeit(rules, play)
      : scoreMatch(play, resultIn(sheet, play.playId) as MatchResult),
  );
  const result = award ? resultOfSnookerAward(rules, award) : resultOfMatches(rules, matches, isPlayed);
  const breaks = forEachSide((side) => (isPlayed ? breaksBy(matches, side) : []));
  return Object.assign(scored(sheet, result), { matches, breaks });
}

/** Date by date, since an average rests on the games of earlier dates. */
function scoreBowling(facts: Facts, rules: BowlingRules, sheets: DatedScoresheet[]): ScoredFixture[] {
  const who = whoScores(facts);
  const entering = byPlayer(facts.competition.averages, who);
  const earlier = new Map<string, Tally>();
  const fixtures = new Map<string, ScoredFixture>();
  let today: { date: string | null; bowled: [string, Tally][] } = { date: null, bowled: [] };

  for (const sheet of inDateOrder(sheets)) {
    if (sheet.date !== today.date) {
      for (const [playerId, tally] of today.bowled) addTo(earlier, playerId, tally);
      today = { date: sheet.date, bowled: [] };
    }
    const given = byPlayer(sheet.state.averages, who);
    const tonight = talliesOf(sheet, who);
    if (sheet.status !== 'cancelled') today.bowled.push(...tonight);
    const averageFor = (id: string) =>
      averageOf(rules, {
        given: given.get(id)?.average,
        entering: entering.get(id)?.average,
        earlier: earlier.get(id),
        tonight: tonight.get(id),
      });
    const night: Night = { rules, isBye: isBye(sheet.state), averageOf: (id) => averageFor(who(id)) };
    fixtures.set(sheet.id, scoreNight(night, sheet));
  }
  return sheets.flatMap(({ id }) => fixtures.get(id) ?? []);
}

function talliesOf(sheet: DatedScoresheet, who: Who): Map<string, Tally> {
  const tallies = new Map<string, Tally>();
  for (const { playId } of sheet.plays) {
    for (const { playerId, score } of (resultIn(sheet, playId) as GameResult).bowlers)
      if (score !== null) addTo(tallies, who(playerId), { games: 1, pins: score });
  }
  return tallies;
}

function scoreNight(night: Night, sheet: DatedScoresheet): ScoredFixture {
  const { award } = sheet.state;
  const isPlayed = sheet.status === 'played';
  const games = sheet.plays.map((play) =>
    scoreGame(night, play as Contest, resultIn(sheet, play.playId) as GameResult),
  );
  const result = award ? resultOfBowlingAward(night.rules, award) : resultOfGames(night, games, isPlayed);
  const scratchPins = forEachSide((side) => (isPlayed ? scratchPinsOf(games, side) : 0));
  return Object.assign(scored(sheet, result), { games, scratchPins });
}

/** A cancelled fixture earns nothing, and nor does the empty side of a bye. */
function scored({ id, version, state, date, status }: DatedScoresheet, result: Result): ScoredFixture {
  const { competitionId, round, scheduledFor, entrantIds, from, bestOf, award } = state;
  const counted = (pair: Pair<number>): Pair<number> =>
    status === 'cancelled' ? [0, 0] : [pair[0], isBye(state) ? 0 : pair[1]];
  const earned = result.earned.map((part) => ({ for: part.for, points: counted(part.points) }));
  return {
    id,
    version,
    competitionId,
    round,
    scheduledFor,
    date,
    status,
    entrantIds,
    from,
    bestOf,
    award,
    score: counted(result.score),
    points: sumOfPairs(earned.map(({ points }) => points)),
    earned: earned.filter(({ points }) => points.some(Boolean)),
    outcome: result.outcome,
    matches: [],
    games: [],
    breaks: [[], []],
    scratchPins: [0, 0],
  };
}

/** A knockout's fixtures were made round by round, so each winner is known before it is needed. */
function withWinnersAdvanced(fixtures: ScoredFixture[]): ScoredFixture[] {
  const winners = new Map<string | null, string | null>();
  return fixtures.map((fixture) => {
    const { from } = fixture;
    if (!from) return fixture;
    const entrantIds = forEachSide((side) => fixture.entrantIds[side] ?? winners.get(from[side]) ?? null);
    const advanced = { ...fixture, entrantIds };
    winners.set(fixture.id, winnerOf(advanced));
    return advanced;
  });
}
