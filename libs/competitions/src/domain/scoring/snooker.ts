import { type Words, forPrograms, say } from '@scorebook/refusal';
import type { Award, TeamScore } from '../fixture/terms';
import type { Contest, Forfeit, MatchResult } from '../play';
import {
  type Outcome,
  type Pair,
  SIDE_NAMES,
  type Side,
  forEachSide,
  otherSide,
  outcomeOf,
  shareOf,
  sum,
  sumOfPairs,
  verdictFor,
} from '../sides';
import type { Earned, Result, ScoredMatch } from './scored';
import type { TableRules } from './table-rules';

export interface SnookerRules extends TableRules {
  matches: number;
  bestOf: number;
  playAll: boolean;
  reds: number;
  scoreBy: 'frames' | 'matches' | 'points';
  points: { win: number; draw: number; loss: number; frame: number; match: number; aggregate?: number };
  handicaps: 'none' | 'own' | 'difference';
  maximumStart?: number | null;
  handicapsFrom?: string | null;
}

export const SNOOKER_DEFAULTS: SnookerRules = {
  matches: 1,
  bestOf: 3,
  playAll: false,
  reds: 15,
  scoreBy: 'frames',
  points: { win: 2, draw: 1, loss: 0, frame: 0, match: 0, aggregate: 0 },
  handicaps: 'none',
  maximumStart: null,
  handicapsFrom: null,
  tieBreaks: ['difference', 'won', 'head-to-head'],
  parts: [],
  confirmation: 'other-side',
};

export const SNOOKER_EARNINGS = ['outcome', 'frames', 'matches', 'aggregate'];

/** What each side starts a frame on, given the handicaps of its player or pair. */
export function startsFor({ handicaps, maximumStart }: SnookerRules, sides: Pair<number[]>): Pair<number> {
  if (handicaps === 'none') return [0, 0];
  // Adding 0 turns the -0 that rounding can give into 0.
  const own = forEachSide((side) => Math.ceil(sum(sides[side]) / sides[side].length) + 0);
  const lower = Math.min(...own);
  const starts = forEachSide((side) => Math.min(own[side], lower + (maximumStart ?? Infinity)));
  return handicaps === 'own' ? starts : forEachSide((side) => starts[side] - lower);
}

const framesForForfeit = ({ bestOf, playAll }: SnookerRules): number =>
  playAll ? bestOf : Math.floor(bestOf / 2) + 1;

export function scoreForfeit(
  rules: SnookerRules,
  { playId, forfeitedBy }: Omit<Forfeit, 'playedOn'>,
): ScoredMatch {
  const framesWon = forEachSide((side) => (SIDE_NAMES[side] === forfeitedBy ? 0 : framesForForfeit(rules)));
  return {
    playId,
    finished: true,
    playerIds: null,
    forfeitedBy,
    handicaps: [0, 0],
    framesWon,
    totals: [0, 0],
    breaks: [],
  };
}

export function scoreMatch(play: Contest, match: MatchResult): ScoredMatch {
  const { playId } = play;
  const isHomeFirst = play.home.some(({ playerId }) => playerId === match.sides[0][0]);
  const homeFirst = (pair: Pair<number>) => forEachSide((side) => pair[isHomeFirst ? side : otherSide(side)]);
  return {
    playId,
    finished: match.status === 'finished',
    playerIds: forEachSide((side) => play[SIDE_NAMES[side]].map(({ playerId }) => playerId)),
    forfeitedBy: null,
    handicaps: homeFirst(match.handicaps),
    framesWon: homeFirst(match.framesWon),
    totals: match.totals && homeFirst(match.totals),
    breaks: match.breaks,
  };
}

export type MatchScore = Pick<ScoredMatch, 'finished' | 'framesWon'> &
  Partial<Pick<ScoredMatch, 'totals' | 'forfeitedBy'>>;

export const wonMatch = ({ finished, framesWon }: MatchScore, side: Side): boolean =>
  finished && framesWon[side] > framesWon[otherSide(side)];

/** Null if a match is known only by its count. */
export const aggregateOf = (matches: MatchScore[]): Pair<number> | null =>
  matches.every(({ totals }) => totals) ? sumOfPairs(matches.map(({ totals }) => totals ?? [0, 0])) : null;

export const usesAggregate = ({ scoreBy, points }: SnookerRules): boolean =>
  scoreBy === 'points' || Boolean(points.aggregate);

/** Frames and matches earn their points as they are won; the outcome and the aggregate theirs once all are played. */
export function resultOfMatches(rules: SnookerRules, card: MatchScore[], isPlayed: boolean): Result {
  const frames = sumOfPairs(card.map(({ framesWon }) => framesWon));
  const matches = forEachSide((side) => card.filter((match) => wonMatch(match, side)).length);
  const points = aggregateOf(card) ?? [0, 0];
  const score = { frames, matches, points }[rules.scoreBy];
  if (!isPlayed) return { score, earned: earnedBy(rules, null, { frames, matches }), outcome: null };
  // The side that forfeited more matches loses the aggregate, whatever the totals.
  const conceded = forEachSide(
    (side) => card.filter(({ forfeitedBy }) => forfeitedBy === SIDE_NAMES[otherSide(side)]).length,
  );
  const aggregate = outcomeOf(conceded[0] === conceded[1] ? points : conceded);
  const outcome = rules.scoreBy === 'points' ? aggregate : outcomeOf(score);
  return { score, earned: earnedBy(rules, outcome, { frames, matches, aggregate }), outcome };
}

/** Unless the award says otherwise, it is a card on which the loser forfeited every match. */
export function resultOfSnookerAward(rules: SnookerRules, award: Award, asForfeits: boolean): Result {
  const { outcome } = award;
  const matches = forEachSide((side) => (outcome === SIDE_NAMES[side] ? rules.matches : 0));
  const forfeited = { matches, frames: forEachSide((side) => matches[side] * framesForForfeit(rules)) };
  const score = award.score ?? (rules.scoreBy === 'points' ? [0, 0] : forfeited[rules.scoreBy]);
  if (award.points) return { score, earned: [{ for: 'award', points: award.points }], outcome };
  if (outcome === 'neither') return { score, earned: [], outcome };
  const won = award.score || !asForfeits ? { [rules.scoreBy]: score } : forfeited;
  return { score, earned: earnedBy(rules, outcome, { ...won, aggregate: outcome }), outcome };
}

export function resultOfSnookerScore(rules: SnookerRules, { score, points }: TeamScore): Result {
  const outcome = outcomeOf(score);
  const won = rules.scoreBy === 'points' ? { aggregate: outcome } : { [rules.scoreBy]: score };
  return { score, earned: points ? [{ for: 'score', points }] : earnedBy(rules, outcome, won), outcome };
}

/** For each rule of points, the one kind of score that tells it; null if any does. A new rule must say. */
const TOLD_BY: Record<
  keyof SnookerRules['points'],
  { scoreBy: SnookerRules['scoreBy']; what: string } | null
> = {
  win: null,
  draw: null,
  loss: null,
  frame: { scoreBy: 'frames', what: 'frames' },
  match: { scoreBy: 'matches', what: 'matches' },
  aggregate: { scoreBy: 'points', what: 'the aggregate' },
};

/** What the rules pay for that a fixture's score does not tell, if anything. */
export const untoldByScore = ({ scoreBy, points }: SnookerRules): string | undefined =>
  Object.entries(TOLD_BY).find(
    ([rule, told]) => told && told.scoreBy !== scoreBy && points[rule as keyof typeof points],
  )?.[1]?.what;

/** What each side won, as far as that is known. */
interface Won {
  frames?: Pair<number>;
  matches?: Pair<number>;
  aggregate?: Outcome;
}

function earnedBy(
  { points }: SnookerRules,
  outcome: Outcome | null,
  { frames, matches, aggregate }: Won,
): Earned[] {
  const worth = { won: points.win, drawn: points.draw, lost: points.loss };
  return [
    { for: 'outcome', points: forEachSide((side) => (outcome ? worth[verdictFor(side, outcome)] : 0)) },
    { for: 'frames', points: forEachSide((side) => (frames?.[side] ?? 0) * points.frame) },
    { for: 'matches', points: forEachSide((side) => (matches?.[side] ?? 0) * points.match) },
    { for: 'aggregate', points: shareOf(points.aggregate ?? 0, aggregate ?? null) },
  ];
}

export const breaksBy = (matches: ScoredMatch[], side: Side): number[] =>
  matches.flatMap(({ playerIds, breaks }) =>
    breaks.filter(({ playerId }) => playerIds?.[side].includes(playerId)).flatMap(({ points }) => points),
  );

const MOST_IN_BREAKS = 155;

export function doubtAboutMatch(rules: SnookerRules, { framesWon, breaks }: MatchResult): Words | undefined {
  const { bestOf, playAll } = rules;
  const [frames, most] = [sum(framesWon), Math.max(...framesWon)];
  const isWhole =
    playAll || most * 2 === frames ? frames === bestOf : most === framesForForfeit(rules) && frames <= bestOf;
  if (!isWhole)
    return say`${framesWon.join('-')} in frames cannot be the result of ${playAll ? `${bestOf} frames, all played` : `a best of ${bestOf}`}. Mend the score, or ${forPrograms('the rule bestOf', "the competition's rules")}`;
  // The nth largest break needs room for n of its size.
  const sizes = breaks.flatMap(({ points }) => points).sort((one, other) => other - one);
  const fit =
    sum(sizes) <= frames * MOST_IN_BREAKS &&
    sizes.every((size, larger) => larger < frames * Math.floor(MOST_IN_BREAKS / size));
  return fit
    ? undefined
    : `it has more breaks than ${frames === 1 ? 'one frame' : `${frames} frames`} could hold. Mend the breaks, or the score`;
}
