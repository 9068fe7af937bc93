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
import { type TableRules, badRule } from './table-rules';

export interface BowlingRules extends AverageRules, TableRules {
  teamSize: number;
  games: number;
  points: { game: number; series: number };
  vacancyScore: number;
  /** A competition that was stored without it has 0. */
  minimumLineUp?: number;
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

export const usualLineUp = ({ teamSize }: BowlingRules): number => Math.ceil(teamSize / 2);

/** A `minimumLineUp` that was the usual one follows `teamSize`, unless it is given too. */
export function withLineUp(before: BowlingRules, after: BowlingRules, given?: number): BowlingRules {
  const kept = before.minimumLineUp === usualLineUp(before) ? usualLineUp(after) : before.minimumLineUp;
  const minimumLineUp = given ?? kept ?? 0;
  if (minimumLineUp <= after.teamSize) return { ...after, minimumLineUp };
  throw badRule(
    'minimumLineUp',
    `is ${minimumLineUp}, and no side can have more than its teamSize of ${after.teamSize}`,
  );
}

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
  const sides: Pair<ScoredPlace[]> = [home, away];
  const short = forEachSide((side) => sides[side].length > 0 && isShort(rules, sides[side]));
  const alone = sideAlone(isBye, short);
  const target = alone === undefined ? null : sum(sides[alone].map((place) => asBlind(rules, place)));
  const { playId } = contest;
  if (game.status !== 'finished')
    return { playId, finished: false, home, away, short, totals: [0, 0], target, points: [0, 0] };
  const totals = forEachSide((side) => sum(sides[side].map(withHandicap)));
  const points = pointsFor(rules.points.game, { isBye, short }, totals, target ?? 0);
  return { playId, finished: true, home, away, short, totals, target, points };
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

const withHandicap = ({ score, handicap }: ScoredPlace): number => (score ?? 0) + (handicap ?? 0);

/** What a place would score if nobody had turned up, which is its target. */
const asBlind = (rules: BowlingRules, place: ScoredPlace): number =>
  place.average === null ? withHandicap(place) : blindScoreOf(rules, place.average) + (place.handicap ?? 0);

const isShort = ({ minimumLineUp = 0 }: BowlingRules, places: ScoredPlace[]): boolean =>
  places.filter(({ kind }) => kind === 'bowled').length < minimumLineUp;

/** The side that has no opponent, and bowls against its target. */
function sideAlone(isBye: boolean, short: Pair<boolean>): Side | undefined {
  if (isBye) return 0;
  return short[0] === short[1] ? undefined : short[0] ? 1 : 0;
}

interface Turnout {
  isBye: boolean;
  short: Pair<boolean>;
}

/** The higher total takes the points. A short side takes none, and a side alone must reach its target. */
function pointsFor(
  atStake: number,
  { isBye, short }: Turnout,
  totals: Pair<number>,
  target: number,
): Pair<number> {
  const alone = sideAlone(isBye, short);
  if (alone === undefined) return short[0] ? [0, 0] : shareOf(atStake, outcomeOf(totals));
  return forEachSide((side) => (side === alone && !short[side] && totals[side] >= target ? atStake : 0));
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
  const turnout = { isBye, short: forEachSide((side) => games.some(({ short }) => short[side])) };
  const alone = sideAlone(isBye, turnout.short);
  const places = alone === undefined ? [] : games.flatMap((game) => game[SIDE_NAMES[alone]]);
  const target = sum(places.map((place) => asBlind(rules, place)));
  earned.push({ for: 'series', points: pointsFor(rules.points.series, turnout, score, target) });
  return { score, earned, outcome: outcomeOfPoints(rules, turnout, earned) };
}

/** In a bye, the opponent has the points that were not won. Of two level sides, one that was short loses. */
function outcomeOfPoints(rules: BowlingRules, { isBye, short }: Turnout, earned: Earned[]): Outcome {
  const [home, away] = sumOfPairs(earned.map(({ points }) => points));
  const outcome = outcomeOf([home, isBye ? pointsInFixture(rules) - home : away]);
  return outcome === 'draw' ? outcomeOf([Number(short[1]), Number(short[0])]) : outcome;
}

export function resultOfBowlingAward(rules: BowlingRules, { outcome, score, points }: Award): Result {
  const earned: Earned[] = [{ for: 'award', points: points ?? shareOf(pointsInFixture(rules), outcome) }];
  return { score: score ?? [0, 0], earned, outcome };
}

export const scratchPinsOf = (games: Pick<ScoredGame, SideName>[], side: Side): number =>
  sum(games.map((game) => sum(game[SIDE_NAMES[side]].map(({ score }) => score ?? 0))));
