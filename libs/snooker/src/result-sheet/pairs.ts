import { type Words, advising, nameOfPlace, say } from '@scorebook/refusal';
import { badLine } from '@scorebook/tables';
import type { Pair } from '../domain/sides';
import {
  framesWonIn,
  LOWEST_LIKELY_WINNING_SCORE,
  NO_BREAKS,
  type WrittenFrame,
} from '../domain/written-result';
import { notAScore, type WrittenRow } from './written-row';

/** What a row's only pair of numbers is: a count of frames, or one frame's points. */
export type PairsMean = 'frames' | 'points';

/** A row's result. A count has no frames. */
export interface Score {
  frames: WrittenFrame[];
  framesWon?: Pair<number>;
  /** It stands in the frames column, so what disagrees with it is passed over. */
  inFramesColumn: boolean;
  /** It is one frame's points in two cells, so the rows next to it may be of the same match. */
  isPart: boolean;
  /** The row's other pairs that are not its count, as they are written. */
  disagreeing: string[];
}

const isSmall = (pair: Pair<number>): boolean => Math.max(...pair) < LOWEST_LIKELY_WINNING_SCORE;
const asFrame = (scores: Pair<number>): WrittenFrame[] => [{ scores, breaks: NO_BREAKS }];

/** What the pairs of numbers in one sheet mean. */
export class Pairs {
  /** A sheet that has both kinds, and does not say what they mean, is refused at its first count. */
  private readonly mixture?: { row: WrittenRow; cause: Words };
  /** Some pair beside frame scores is not their count, so the others may be league points. */
  private readonly areDoubtful: boolean;

  constructor(
    rows: readonly WrittenRow[],
    private readonly given?: PairsMean,
  ) {
    this.areDoubtful = rows.some((row) => {
      const frames = frameScoresOf(row);
      return frames.length > 0 && disagreeing(row.pairs, framesWonIn(frames)).length > 0;
    });
    if (!given) this.mixture = this.mixtureIn(rows);
  }

  /** Nothing for a fixture. */
  scoreOf(row: WrittenRow): Score | undefined {
    const frames = frameScoresOf(row);
    if (frames.length > 0)
      return {
        frames,
        inFramesColumn: true,
        isPart: false,
        disagreeing: disagreeing(row.pairs, framesWonIn(frames)),
      };

    const [only, ...others] = this.pairsOf(row);
    if (!only) return undefined;
    if (typeof only.value === 'string') throw badLine(notAScore(only.value));
    if (row === this.mixture?.row) throw badLine(this.mixture.cause);
    const inFramesColumn = row.lonePair !== undefined;
    if (this.given ? this.given === 'frames' : isSmall(only.value))
      return {
        frames: [],
        framesWon: only.value,
        inFramesColumn,
        isPart: false,
        disagreeing: disagreeing(others, only.value),
      };
    const points = asFrame(only.value);
    const unlike = others.filter((other) => disagreeing([other], framesWonIn(points)).length > 0);
    return {
      frames: points,
      inFramesColumn,
      isPart: only.inTwoCells,
      disagreeing: disagreeing(unlike, only.value),
    };
  }

  /** Of a row without frame scores. The first is its result. */
  private pairsOf({ lonePair, pairs }: WrittenRow): WrittenRow['pairs'] {
    if (lonePair) return [{ value: lonePair, inTwoCells: false }, ...pairs];
    return this.areDoubtful ? [] : pairs;
  }

  private mixtureIn(rows: readonly WrittenRow[]): Pairs['mixture'] {
    const first: Partial<Record<PairsMean, { row: WrittenRow; pair: Pair<number> }>> = {};
    for (const row of rows) {
      const pair = frameScoresOf(row).length > 0 ? undefined : this.pairsOf(row)[0]?.value;
      if (Array.isArray(pair)) first[isSmall(pair) ? 'frames' : 'points'] ??= { row, pair };
    }
    if (!first.frames || !first.points) return undefined;
    const cause = say`${first.frames.pair.join('-')} looks like a count of frames, but ${first.points.pair.join('-')} (${nameOfPlace(first.points.row).replace(/^./, (letter) => letter.toLowerCase())}) like one frame's points. ${advising('scores', 'Give scores (--scores on the command line)', 'Say what such a pair is')}: frames if all such pairs are counts, or points if none is.`;
    return { row: first.frames.row, cause };
  }
}

/** Where the sheet has other columns for counts, `72-31` alone under Frames is not in doubt. */
function frameScoresOf({ row, frames, lonePair }: WrittenRow): WrittenFrame[] {
  const isFrame = lonePair && !isSmall(lonePair) && (row.layout.has('count') || row.layout.has('score1'));
  return isFrame ? asFrame(lonePair) : frames;
}

function disagreeing(pairs: WrittenRow['pairs'], count: Pair<number>): string[] {
  return pairs
    .map(({ value }) => (typeof value === 'string' ? value : value.join('-')))
    .filter((text) => text !== count.join('-'));
}
