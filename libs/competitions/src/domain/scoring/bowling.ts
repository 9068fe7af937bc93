import { forPrograms, say } from '@scorebook/refusal';
import type { Award, TeamScore } from '../fixture/terms';
import { type Contest, type GameResult, type Place, inPlaces } from '../play';
import {
  type Outcome,
  type Pair,
  SIDE_NAMES,
  type Side,
  type SideName,
  forEachSide,
  outcomeOf,
  shareOf,
  sum,
  sumOfPairs,
} from '../sides';
import { type AverageRules, blindScoreOf, handicapOf } from './averages';
import type { Average, Earned, Result, ScoredGame, ScoredPlace } from './scored';
import { type TableRules, badRule } from './table-rules';

export interface BowlingRules extends AverageRules, TableRules {
  teamSize: number;
  games: number;
  points: { game: number; series: number; bowlerGame?: number; bowlerSeries?: number };
  vacancyScore: number;
  /** A competition that was stored without it has 0. */
  minimumLineUp?: number;
}

export const BOWLING_DEFAULTS: BowlingRules = {
  teamSize: 1,
  games: 3,
  points: { game: 1, series: 1, bowlerGame: 0, bowlerSeries: 0 },
  handicap: null,
  enteringGames: 9,
  blindPenalty: 10,
  vacancyScore: 120,
  tieBreaks: ['for', 'won'],
  parts: [],
  confirmation: 'other-side',
};

export const BOWLING_EARNINGS = ['games', 'series', 'bowlerGames', 'bowlerSeries'];

export const usualLineUp = ({ teamSize }: BowlingRules): number => Math.ceil(teamSize / 2);

/** A `minimumLineUp` that was the usual one follows `teamSize`, unless it is given too. */
export function withLineUp(before: BowlingRules, after: BowlingRules, given?: number): BowlingRules {
  const kept = before.minimumLineUp === usualLineUp(before) ? usualLineUp(after) : before.minimumLineUp;
  const minimumLineUp = given ?? kept ?? 0;
  if (minimumLineUp <= after.teamSize) return { ...after, minimumLineUp };
  throw badRule(
    'minimumLineUp',
    say`is ${minimumLineUp}, and no side can have more than its ${forPrograms('teamSize of', 'size of')} ${after.teamSize}`,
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
  const [home, away] = forEachSide((side) =>
    isBye && side === 1
      ? []
      : inPlaces(contest[SIDE_NAMES[side]], rules.teamSize).map((place) =>
          place ? scorePlace(night, place, game.bowlers) : vacancy(rules),
        ),
  );
  const sides: Pair<ScoredPlace[]> = [home, away];
  const short = forEachSide((side) => sides[side].length > 0 && isShort(rules, sides[side]));
  const alone = sideAlone(isBye, short);
  const target = alone === undefined ? null : sum(sides[alone].map((place) => asBlind(rules, place)));
  const { playId } = contest;
  if (game.status !== 'finished')
    return { playId, finished: false, home, away, short, totals: [0, 0], target, points: [0, 0] };

  const turnout = { rules, isBye, short };
  const forPlaces = pointsForPlaces(rules.points.bowlerGame, turnout, [{ home, away }]);
  forPlaces.forEach((points, side) =>
    sides[side]?.forEach((place, index) => (place.points = points[index] ?? 0)),
  );
  const points = sumOfPairs([
    pointsFor(rules.points.game, turnout, sides),
    forEachSide((side) => sum(forPlaces[side])),
  ]);
  return { playId, finished: true, home, away, short, totals: totalsOf(sides), target, points };
}

function scorePlace(night: Night, { playerId }: Place, bowlers: GameResult['bowlers']): ScoredPlace {
  const { rules } = night;
  const { average, averageFrom } = night.averageOf(playerId);
  const handicap = handicapOf(rules, average);
  const bowler = bowlers.find((each) => each.playerId === playerId);
  if (bowler && !bowler.withdrawn)
    return { playerId, kind: 'bowled', score: bowler.score, average, averageFrom, handicap, points: 0 };
  const figures = average === null ? vacancy(rules) : { score: blindScoreOf(rules, average), handicap };
  return {
    playerId,
    kind: 'blind',
    score: figures.score,
    average,
    averageFrom,
    handicap: figures.handicap,
    points: 0,
  };
}

function vacancy(rules: BowlingRules): ScoredPlace {
  const { vacancyScore: score } = rules;
  const handicap = handicapOf(rules, score);
  return { playerId: null, kind: 'vacancy', score, average: null, averageFrom: 'none', handicap, points: 0 };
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
  rules: BowlingRules;
  isBye: boolean;
  short: Pair<boolean>;
}

const totalsOf = (sides: Pair<ScoredPlace[]>): Pair<number> =>
  forEachSide((side) => sum(sides[side].map(withHandicap)));

/** The higher total takes the points. A short side takes none, and a side alone must reach its target. */
function pointsFor(
  atStake: number,
  { rules, isBye, short }: Turnout,
  sides: Pair<ScoredPlace[]>,
): Pair<number> {
  const [alone, totals] = [sideAlone(isBye, short), totalsOf(sides)];
  if (alone === undefined) return short[0] ? [0, 0] : shareOf(atStake, outcomeOf(totals));
  const isWon = !short[alone] && totals[alone] >= sum(sides[alone].map((place) => asBlind(rules, place)));
  return forEachSide((side) => (side === alone && isWon ? atStake : 0));
}

/** Each place against the one opposite, over these games. */
function pointsForPlaces(atStake = 0, turnout: Turnout, games: Pick<ScoredGame, SideName>[]): Pair<number[]> {
  const duels = Array.from({ length: atStake === 0 ? 0 : turnout.rules.teamSize }, (_, place) =>
    pointsFor(
      atStake,
      turnout,
      forEachSide((side) => games.flatMap((game) => game[SIDE_NAMES[side]][place] ?? [])),
    ),
  );
  return forEachSide((side) => duels.map((points) => points[side]));
}

function pointsInFixture({ games, teamSize, points }: BowlingRules): number {
  const { game, series, bowlerGame = 0, bowlerSeries = 0 } = points;
  return games * (game + teamSize * bowlerGame) + series + teamSize * bowlerSeries;
}

/** Each finished game earns its points, and the series its own once all are bowled. */
export function resultOfGames(
  { rules, isBye }: Night,
  games: ScoredGame[],
  isPlayed: boolean,
): Result & { seriesPoints?: Pair<number[]> } {
  const sides = forEachSide((side) => games.flatMap((game) => game[SIDE_NAMES[side]]));
  const score = sumOfPairs(games.map(({ totals }) => totals));
  const forBowlers = forEachSide((side) => sum(sides[side].map(({ points }) => points)));
  const forGames = forEachSide((side) => sum(games.map(({ points }) => points[side])) - forBowlers[side]);
  const earned: Earned[] = [
    { for: 'games', points: forGames },
    { for: 'bowlerGames', points: forBowlers },
  ];
  if (!isPlayed) return { score, earned, outcome: null };

  const turnout = { rules, isBye, short: forEachSide((side) => games.some(({ short }) => short[side])) };
  const seriesPoints = pointsForPlaces(rules.points.bowlerSeries, turnout, games);
  earned.push(
    { for: 'series', points: pointsFor(rules.points.series, turnout, sides) },
    { for: 'bowlerSeries', points: forEachSide((side) => sum(seriesPoints[side])) },
  );
  return { score, earned, seriesPoints, outcome: outcomeOfPoints(turnout, earned) };
}

/** In a bye, the opponent has the points that were not won. Of two level sides, one that was short loses. */
function outcomeOfPoints({ rules, isBye, short }: Turnout, earned: Earned[]): Outcome {
  const [home, away] = sumOfPairs(earned.map(({ points }) => points));
  const outcome = outcomeOf([home, isBye ? pointsInFixture(rules) - home : away]);
  return outcome === 'draw' ? outcomeOf([Number(short[1]), Number(short[0])]) : outcome;
}

export function resultOfBowlingScore({ rules, isBye }: Night, { score, points = [0, 0] }: TeamScore): Result {
  const earned = [{ for: 'score', points }];
  return { score, earned, outcome: outcomeOfPoints({ rules, isBye, short: [false, false] }, earned) };
}

export function resultOfBowlingAward(rules: BowlingRules, { outcome, score, points }: Award): Result {
  const earned: Earned[] = [{ for: 'award', points: points ?? shareOf(pointsInFixture(rules), outcome) }];
  return { score: score ?? [0, 0], earned, outcome };
}

export const scratchPinsOf = (games: Record<SideName, Pick<ScoredPlace, 'score'>[]>[], side: Side): number =>
  sum(games.map((game) => sum(game[SIDE_NAMES[side]].map(({ score }) => score ?? 0))));
