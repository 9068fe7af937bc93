import type { Award } from '../fixture/terms';
import type { Contest, Forfeit, MatchResult } from '../play';
import {
  type Outcome,
  type Pair,
  SIDE_NAMES,
  type Side,
  forEachSide,
  otherSide,
  outcomeOf,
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
  scoreBy: 'frames' | 'matches';
  points: { win: number; draw: number; loss: number; frame: number; match: number };
  handicaps: 'none' | 'own' | 'difference';
}

export const SNOOKER_DEFAULTS: SnookerRules = {
  matches: 1,
  bestOf: 3,
  playAll: false,
  reds: 15,
  scoreBy: 'frames',
  points: { win: 2, draw: 1, loss: 0, frame: 0, match: 0 },
  handicaps: 'none',
  tieBreaks: ['difference', 'won', 'head-to-head'],
};

export const SNOOKER_EARNINGS = ['outcome', 'frames', 'matches'];

/** What each side starts a frame on, given the handicaps of its player or pair. */
export function startsFor({ handicaps }: SnookerRules, sides: Pair<number[]>): Pair<number> {
  if (handicaps === 'none') return [0, 0];
  // Adding 0 turns the -0 that rounding can give into 0.
  const own = forEachSide((side) => Math.ceil(sum(sides[side]) / sides[side].length) + 0);
  return handicaps === 'own' ? own : forEachSide((side) => own[side] - Math.min(...own));
}

const framesForForfeit = ({ bestOf, playAll }: SnookerRules): number =>
  playAll ? bestOf : Math.floor(bestOf / 2) + 1;

export function scoreForfeit(
  rules: SnookerRules,
  { playId, forfeitedBy }: Omit<Forfeit, 'playedOn'>,
): ScoredMatch {
  const framesWon = forEachSide((side) => (SIDE_NAMES[side] === forfeitedBy ? 0 : framesForForfeit(rules)));
  return { playId, finished: true, playerIds: null, forfeitedBy, handicaps: [0, 0], framesWon, breaks: [] };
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
    breaks: match.breaks,
  };
}

export type MatchScore = Pick<ScoredMatch, 'finished' | 'framesWon'>;

export const wonMatch = ({ finished, framesWon }: MatchScore, side: Side): boolean =>
  finished && framesWon[side] > framesWon[otherSide(side)];

/** Frames and matches earn their points as they are won, and the outcome its own once all are played. */
export function resultOfMatches(rules: SnookerRules, matches: MatchScore[], isPlayed: boolean): Result {
  const frames = sumOfPairs(matches.map(({ framesWon }) => framesWon));
  const won = forEachSide((side) => matches.filter((match) => wonMatch(match, side)).length);
  const score = rules.scoreBy === 'frames' ? frames : won;
  const outcome = isPlayed ? outcomeOf(score) : null;
  const earned = [earnedFor(rules, 'frames', frames), earnedFor(rules, 'matches', won)];
  return { score, earned: outcome ? [earnedForOutcome(rules, outcome), ...earned] : earned, outcome };
}

/** Unless the award says otherwise, its winner's score is that of a forfeit of every match. */
export function resultOfSnookerAward(rules: SnookerRules, award: Award): Result {
  const { outcome } = award;
  const whitewash = rules.matches * (rules.scoreBy === 'frames' ? framesForForfeit(rules) : 1);
  const score = award.score ?? forEachSide((side) => (outcome === SIDE_NAMES[side] ? whitewash : 0));
  if (award.points) return { score, earned: [{ for: 'award', points: award.points }], outcome };
  if (outcome === 'neither') return { score, earned: [], outcome };
  return {
    score,
    earned: [earnedForOutcome(rules, outcome), earnedFor(rules, rules.scoreBy, score)],
    outcome,
  };
}

function earnedFor({ points }: SnookerRules, what: 'frames' | 'matches', won: Pair<number>): Earned {
  const each = what === 'frames' ? points.frame : points.match;
  return { for: what, points: forEachSide((side) => won[side] * each) };
}

function earnedForOutcome({ points }: SnookerRules, outcome: Outcome): Earned {
  const worth = { won: points.win, drawn: points.draw, lost: points.loss };
  return { for: 'outcome', points: forEachSide((side) => worth[verdictFor(side, outcome)]) };
}

export const breaksBy = (matches: ScoredMatch[], side: Side): number[] =>
  matches.flatMap(({ playerIds, breaks }) =>
    breaks.filter(({ playerId }) => playerIds?.[side].includes(playerId)).flatMap(({ points }) => points),
  );
