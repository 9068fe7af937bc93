import type { Award } from '../fixture/terms';
import type { Contest, GameResult, Place } from '../play';
import {
  type Outcome,
  type Pair,
  SIDE_NAMES,
  type Side,
  type SideName,
  forEachSide,
  outcomeOf,
  sum,
  sumOfPairs,
} from '../sides';
import { type AverageRules, blindScoreOf, handicapOf } from './averages';
import type { Average, Earned, Result, ScoredGame, ScoredPlace } from './scored';
import type { TableRules } from './table-rules';

export interface BowlingRules extends AverageRules, TableRules {
  teamSize: number;
  games: number;
  points: { game: number; series: number };
  vacancyScore: number;
}

export const BOWLING_DEFAULTS: BowlingRules = {
  teamSize: 1,
  games: 3,
  points: { game: 1, series: 1 },
  handicap: null,
  enteringGames: 9,
  blindPenalty: 10,
  vacancyScore: 120,
  tieBreaks: ['for', 'won'],
};

export const BOWLING_EARNINGS = ['games', 'series'];

/** What is the same for all the games of a fixture. */
export interface Night {
  rules: BowlingRules;
  isBye: boolean;
  averageOf(playerId: string): Average;
}

export function scoreGame(
  night: Night,
  contest: Omit<Contest, 'playedOn'>,
  game: Pick<GameResult, 'status' | 'bowlers'>,
): ScoredGame {
  const { rules, isBye } = night;
  const scoreSide = (places: Place[]) => {
    const side = places.map((place) => scorePlace(night, place, game.bowlers));
    while (side.length < rules.teamSize) side.push(vacancy(rules));
    return side;
  };
  const [home, away] = [scoreSide(contest.home), isBye ? [] : scoreSide(contest.away)];
  const { playId } = contest;
  const target = isBye ? asBlinds(rules, home) : null;
  if (game.status !== 'finished')
    return { playId, finished: false, home, away, totals: [0, 0], target, points: [0, 0] };
  const totals: Pair<number> = [withHandicap(home), withHandicap(away)];
  const points = pointsFor(rules.points.game, totals, target);
  return { playId, finished: true, home, away, totals, target, points };
}

function scorePlace(night: Night, { playerId }: Place, bowlers: GameResult['bowlers']): ScoredPlace {
  const { rules } = night;
  const { average, averageFrom } = night.averageOf(playerId);
  const handicap = handicapOf(rules, average);
  const bowler = bowlers.find((each) => each.playerId === playerId);
  if (bowler && !bowler.withdrawn)
    return { playerId, kind: 'bowled', score: bowler.score, average, averageFrom, handicap };
  const figures = average === null ? vacancy(rules) : { score: blindScoreOf(rules, average), handicap };
  return { ...figures, playerId, kind: 'blind', average, averageFrom };
}

function vacancy(rules: BowlingRules): ScoredPlace {
  const { vacancyScore: score } = rules;
  const handicap = handicapOf(rules, score);
  return { playerId: null, kind: 'vacancy', score, average: null, averageFrom: 'none', handicap };
}

const withHandicap = (places: ScoredPlace[]): number =>
  sum(places.map(({ score, handicap }) => (score ?? 0) + (handicap ?? 0)));

/** What the line-up would score if nobody had turned up, which is the target in a bye. */
const asBlinds = (rules: BowlingRules, places: ScoredPlace[]): number =>
  withHandicap(
    places.map((place) =>
      place.average === null ? place : { ...place, score: blindScoreOf(rules, place.average) },
    ),
  );

/** The higher total takes the points. In a bye they are won by reaching the target, or else lost to nobody. */
function pointsFor(atStake: number, totals: Pair<number>, target: number | null): Pair<number> {
  if (target === null) return shareOf(atStake, outcomeOf(totals));
  return [totals[0] >= target ? atStake : 0, 0];
}

function shareOf(atStake: number, outcome: Outcome): Pair<number> {
  if (outcome === 'draw') return [atStake / 2, atStake / 2];
  return forEachSide((side) => (outcome === SIDE_NAMES[side] ? atStake : 0));
}

const pointsInFixture = ({ games, points }: BowlingRules): number => games * points.game + points.series;

/** Each finished game earns its points, and the series its own once all are bowled. */
export function resultOfGames({ rules, isBye }: Night, games: ScoredGame[], isPlayed: boolean): Result {
  const score = sumOfPairs(games.map(({ totals }) => totals));
  const forGames = sumOfPairs(games.map(({ points }) => points));
  const earned: Earned[] = [{ for: 'games', points: forGames }];
  if (!isPlayed) return { score, earned, outcome: null };
  const forSeries = pointsFor(
    rules.points.series,
    score,
    isBye ? sum(games.map(({ target }) => target ?? 0)) : null,
  );
  earned.push({ for: 'series', points: forSeries });
  // Against the points that home did not win, which holds for a bye too.
  const won = forGames[0] + forSeries[0];
  return { score, earned, outcome: outcomeOf([won, pointsInFixture(rules) - won]) };
}

export function resultOfBowlingAward(rules: BowlingRules, { outcome, score, points }: Award): Result {
  const earned: Earned[] = [{ for: 'award', points: points ?? shareOf(pointsInFixture(rules), outcome) }];
  return { score: score ?? [0, 0], earned, outcome };
}

export const scratchPinsOf = (games: Pick<ScoredGame, SideName>[], side: Side): number =>
  sum(games.map((game) => sum(game[SIDE_NAMES[side]].map(({ score }) => score ?? 0))));
