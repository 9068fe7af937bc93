import type { Award, Schedule } from '../fixture/terms';
import type { Breaks } from '../play';
import type { Outcome, Pair, SideName } from '../sides';

export const FIXTURE_STATUSES = ['scheduled', 'in-progress', 'played', 'awarded', 'cancelled'] as const;
export type FixtureStatus = (typeof FIXTURE_STATUSES)[number];

/** Finished games that a bowler really bowled. */
export interface Tally {
  games: number;
  pins: number;
}

export interface Average {
  average: number | null;
  averageFrom: 'given' | 'entering' | 'games' | 'first-night' | 'none';
}

export interface ScoredPlace extends Average {
  playerId: string | null;
  kind: 'bowled' | 'blind' | 'vacancy';
  /** Null while it is being bowled. */
  score: number | null;
  handicap: number | null;
  /** Won against the place opposite, in this game. */
  points: number;
}

export interface ScoredGame extends Record<SideName, ScoredPlace[]> {
  playId: string;
  finished: boolean;
  totals: Pair<number>;
  /** Whether each side had too few bowlers. */
  short: Pair<boolean>;
  /** The total that a side without an opponent must reach. */
  target: number | null;
  points: Pair<number>;
}

export interface ScoredMatch {
  playId: string;
  finished: boolean;
  /** Each side's player, then any partner. Null for a forfeit. */
  playerIds: Pair<string[]> | null;
  forfeitedBy: SideName | null;
  handicaps: Pair<number>;
  framesWon: Pair<number>;
  /** Points with the starts; null for a match known only by its count. */
  totals: Pair<number> | null;
  breaks: Breaks[];
}

export interface Earned {
  /** `award`, `score`, or one of its sport's earnings. */
  for: string;
  points: Pair<number>;
}

export interface Result {
  score: Pair<number>;
  earned: Earned[];
  outcome: Outcome | null;
}

/** A fixture as a table sees it. */
export interface FixtureSummary extends Result {
  id: string;
  round: number | null;
  /** The sum of what was `earned`. */
  points: Pair<number>;
  /** Null for a bye, and for a knockout's side that is not known yet. */
  entrantIds: Pair<string | null>;
  date: string | null;
  status: FixtureStatus;
  /** An entrant's results are struck, so it is in nobody's row. */
  struck: boolean;
  /** Of a played fixture: each side's breaks, and its pins without handicap. */
  breaks: Pair<number[]>;
  scratchPins: Pair<number>;
}

export interface ScoredFixture extends FixtureSummary, Required<Schedule> {
  postponed: boolean;
  detail: 'card' | 'score';
  version: number;
  award: Award | null;
  matches: ScoredMatch[];
  games: ScoredGame[];
  aggregate: Pair<number> | null;
  /** What each place won for its series. */
  seriesPoints: Pair<number[]>;
  /** What it adds to each bowler's average. */
  bowled: ReadonlyMap<string, Tally>;
  /** The position of the last change to anything behind an average that its result uses. */
  averagesAt: number;
}

export function winnerOf({
  outcome,
  entrantIds,
}: Pick<FixtureSummary, 'outcome' | 'entrantIds'>): string | null {
  if (outcome === 'home') return entrantIds[0];
  return outcome === 'away' ? entrantIds[1] : null;
}

export const hasResult = ({ status }: Pick<FixtureSummary, 'status'>): boolean =>
  status === 'played' || status === 'awarded';

/** Those without a date come last, and those of one date stay as they were made. */
export function inDateOrder<T extends { date: string | null }>(fixtures: readonly T[]): T[] {
  return fixtures.toSorted(({ date: one }, { date: other }) => {
    if (one === other) return 0;
    return other === null || (one !== null && one < other) ? -1 : 1;
  });
}

export const datedUpTo = <T extends { date: string | null }>(
  fixtures: readonly T[],
  to?: string,
): readonly T[] => (to === undefined ? fixtures : fixtures.filter(({ date }) => date !== null && date <= to));
