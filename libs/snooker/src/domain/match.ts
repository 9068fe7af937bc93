import type { Aggregate, Stamp } from '@scorebook/event-store';
import type { Status } from './frame';
import { bySide, leaderOf, type LineUp, lineUpOf, type Pair, type Seat, type Side } from './sides';
import { NO_HANDICAPS } from './written-result';

/** What a match knows of one of its frames. */
export interface MatchFrame {
  frameId: string;
  status: Status;
  winner: Side | null;
}

export type WonFrame = Pick<MatchFrame, 'frameId' | 'winner'>;

/** A break whose frame is not known. */
export interface LooseBreak {
  seat: Seat;
  points: number;
}

export interface Format {
  bestOf: number;
  playAll: boolean;
  reds: number;
}

/** A match known only by its count has `framesWon`, and no frames. */
export interface RecordedResult {
  frames: WonFrame[];
  framesWon?: Pair<number>;
  breaks?: LooseBreak[];
}

export interface MatchAmended {
  type: 'MatchAmended';
  data: LineUp & {
    handicaps: Pair<number>;
    bestOf?: number;
    rejudged: MatchFrame[];
    reason: string;
    importId?: string;
  };
}

export type MatchEvent =
  | { type: 'MatchStarted'; data: LineUp & Format & { handicaps: Pair<number> } }
  | { type: 'MatchFrameStarted'; data: { frameId: string } }
  | { type: 'MatchFrameChanged'; data: MatchFrame }
  | {
      type: 'MatchResultRecorded';
      data: LineUp &
        RecordedResult & { handicaps?: Pair<number>; imported: boolean; reason?: string; importId?: string };
    }
  | { type: 'MatchResultDetailed'; data: { frames?: WonFrame[]; breaks: LooseBreak[]; importId?: string } }
  | { type: 'MatchResultReplaced'; data: RecordedResult & { reason: string; importId?: string } }
  | MatchAmended
  | { type: 'MatchVoided'; data: { reason: string; retracted?: true; importId?: string } }
  | { type: 'MatchRestored'; data: { reason: string } };

export interface Play {
  frames: MatchFrame[];
  /** The frames won, where nothing more is known of them. */
  count: Pair<number> | null;
  breaks: LooseBreak[];
}

export interface Match extends LineUp, Play {
  position: number;
  /** Null for a result that was only written down. */
  format: Format | null;
  handicaps: Pair<number>;
  /** Each result that has since been replaced, and whether an import did that. */
  replaced: (Play & { byImport: boolean })[];
  /** The line-up before each amendment, by which the original sheet still knows the match. */
  amendedFrom: LineUp[];
  /** Of the last event that gave, changed or took away its result. */
  resultPosition: number | null;
  /** When its result was last changed, after it first had one. */
  correctedAt?: string;
  imported: boolean;
  isVoid: boolean;
  /** It is void as if it had never been, since its import was undone. */
  retracted?: true;
  /** The import that made it. Those of earlier releases have no id, and are told apart by their time. */
  broughtBy?: string;
  /** The latest import to change it, and the match that it found. */
  lastImport?: { id: string; found: Match };
}

export const matchAggregate: Aggregate<Match, MatchEvent> = {
  noun: 'match',
  events: {
    MatchStarted: {},
    MatchFrameStarted: {},
    MatchFrameChanged: {},
    MatchResultRecorded: { freeText: ['reason'] },
    MatchResultDetailed: {},
    MatchResultReplaced: { corrects: true, freeText: ['reason'] },
    MatchAmended: { corrects: true, freeText: ['reason'] },
    MatchVoided: { corrects: true, freeText: ['reason'] },
    MatchRestored: { corrects: true, freeText: ['reason'] },
  },
  evolve,
  isSettled: (match) => statusOfMatch(match) !== 'in-progress',
};

function evolve(before: Match | undefined, event: MatchEvent, stamp: Stamp): Match {
  let after = matchAfter(before, event, stamp);
  const { importId } = event.data as { importId?: string };
  if (before && importId && importId !== before.lastImport?.id)
    after = { ...after, lastImport: { id: importId, found: before } };
  const touchesResult = [before, after].some((match) => match && statusOfMatch(match) === 'finished');
  if (!touchesResult) return after;
  const isCorrected = before?.resultPosition && corrects(event, before, after);
  return { ...after, resultPosition: stamp.position, ...(isCorrected && { correctedAt: stamp.recordedAt }) };
}

function corrects({ type }: MatchEvent, before: Match, after: Match): boolean {
  if (type === 'MatchResultDetailed') return false;
  // A frame tells its match of other points or breaks too, which the match does not hold.
  if (type === 'MatchFrameChanged') return true;
  const was = (type === 'MatchRestored' && before.lastImport?.found) || before;
  return resultIn(was) !== resultIn(after);
}

const resultIn = (match: Match): string => JSON.stringify({ ...resultOf(match), detail: null });

function matchAfter(
  match: Match | undefined,
  { type, data }: MatchEvent,
  { position, recordedAt }: Stamp,
): Match {
  if (type === 'MatchStarted') {
    const { bestOf, playAll, reds } = data;
    return { ...newMatch(data, position), format: { bestOf, playAll, reds } };
  }
  if (type === 'MatchResultRecorded') {
    const { imported, importId = recordedAt } = data;
    return {
      ...newMatch(data, position),
      ...playOf(data),
      imported,
      broughtBy: imported ? importId : undefined,
    };
  }
  if (!match) throw new Error(`${type} at position ${position} has no match before it.`);

  switch (type) {
    case 'MatchFrameStarted':
      return { ...match, frames: [...match.frames, { ...data, status: 'in-progress', winner: null }] };
    case 'MatchFrameChanged':
      return { ...match, frames: withChanges(match.frames, [data]) };
    case 'MatchResultDetailed':
      return { ...match, ...(data.frames && playOf({ frames: data.frames })), breaks: data.breaks };
    case 'MatchResultReplaced': {
      const { frames, count, breaks } = match;
      const replaced = [...match.replaced, { frames, count, breaks, byImport: data.importId !== undefined }];
      return { ...match, ...playOf(data), format: null, replaced, imported: true };
    }
    case 'MatchAmended':
      return amended(match, data);
    case 'MatchVoided':
      return { ...match, isVoid: true, retracted: data.retracted };
    case 'MatchRestored': {
      // A frame that was voided since stays so.
      const { found = match } = match.lastImport ?? {};
      const voided = match.frames.filter(({ status }) => status === 'void');
      return { ...found, frames: withChanges(found.frames, voided) };
    }
  }
}

function newMatch(start: LineUp & { handicaps?: Pair<number> }, position: number): Match {
  return {
    position,
    format: null,
    handicaps: start.handicaps ?? NO_HANDICAPS,
    frames: [],
    count: null,
    breaks: [],
    replaced: [],
    amendedFrom: [],
    resultPosition: null,
    imported: false,
    broughtBy: undefined,
    isVoid: false,
    ...lineUpOf(start),
  };
}

function playOf({ frames, framesWon, breaks = [] }: RecordedResult): Play {
  return {
    frames: frames.map((frame) => ({ status: 'finished', ...frame })),
    count: framesWon ?? null,
    breaks,
  };
}

export function amended(match: Match, amendment: MatchAmended['data']): Match {
  const { handicaps, bestOf, rejudged } = amendment;
  return {
    ...match,
    ...lineUpOf(amendment),
    handicaps,
    format: match.format && { ...match.format, bestOf: bestOf ?? match.format.bestOf },
    frames: withChanges(match.frames, rejudged),
    amendedFrom: [...match.amendedFrom, lineUpOf(match)],
  };
}

function withChanges(frames: MatchFrame[], changes: MatchFrame[]): MatchFrame[] {
  return frames.map((frame) => changes.find(({ frameId }) => frameId === frame.frameId) ?? frame);
}

export function framesThatCount(match: Match): MatchFrame[] {
  return match.isVoid ? [] : match.frames.filter((frame) => frame.status !== 'void');
}

export function framesWon(match: Match): Pair<number> {
  if (match.count && !match.isVoid) return match.count;
  const frames = framesThatCount(match);
  return bySide((side) => frames.filter((frame) => frame.winner === side).length);
}

/** A match is over when a side has won more than half of its frames or, with `playAll`, when all are played. */
function isOverAt([first, second]: Pair<number>, { bestOf, playAll }: Format): boolean {
  return first + second >= bestOf || (!playAll && Math.max(first, second) > bestOf / 2);
}

/** A written match is nothing but its frames, so it is void once they all are. */
export function statusOfMatch(match: Match): Status {
  if (match.isVoid) return 'void';
  if (!match.format) return match.count || framesThatCount(match).length > 0 ? 'finished' : 'void';
  return isOverAt(framesWon(match), match.format) ? 'finished' : 'in-progress';
}

/** Frames that began after the match was, as now recorded, already over. */
export function framesNotNeeded(match: Match): MatchFrame[] {
  const frames = framesThatCount(match);
  const won: Pair<number> = [0, 0];
  for (const [index, { winner }] of frames.entries()) {
    if (match.format && isOverAt(won, match.format)) return frames.slice(index);
    if (winner !== null) won[winner]++;
  }
  return [];
}

/** How much is known of a match: each stroke, each frame's score, or only the count of frames. */
export type Detail = 'shots' | 'scores' | 'count';

export interface MatchResult extends LineUp {
  status: Status;
  detail: Detail;
  handicaps: Pair<number>;
  framesWon: Pair<number>;
  /** Null until the match is over, and when it finishes level. */
  winner: Side | null;
  /** Those that are not void. */
  frameIds: string[];
  /** Only those whose frame is not known. */
  breaks: LooseBreak[];
}

export function resultOf(match: Match): MatchResult {
  const [status, won] = [statusOfMatch(match), framesWon(match)];
  return {
    status,
    detail: match.format ? 'shots' : match.count ? 'count' : 'scores',
    handicaps: match.handicaps,
    framesWon: won,
    winner: status === 'finished' ? leaderOf(won) : null,
    frameIds: framesThatCount(match).map(({ frameId }) => frameId),
    breaks: status === 'void' ? [] : match.breaks,
    ...lineUpOf(match),
  };
}
