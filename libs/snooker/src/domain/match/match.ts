import type { Aggregate } from '@scorebook/event-store';
import type { FrameStatus } from '../frame';
import { type Pair, type Side, leaderOf } from '../sides';

/** What a match knows of one of its frames. */
export interface MatchFrame {
  frameId: string;
  status: FrameStatus;
  winner: Side | null;
}

export interface Format {
  bestOf: number;
  playAll: boolean;
  reds: number;
  handicaps: Pair<number>;
}

interface Meeting {
  playerIds: Pair<string>;
  playedOn: string;
}

export type WonFrame = Pick<MatchFrame, 'frameId' | 'winner'>;

export type MatchEvent =
  | { type: 'MatchStarted'; data: Meeting & Format }
  | { type: 'MatchFrameStarted'; data: { frameId: string } }
  | { type: 'MatchFrameChanged'; data: MatchFrame }
  | {
      type: 'MatchResultRecorded';
      data: Meeting & { frames: WonFrame[]; handicaps?: Pair<number>; imported: boolean };
    }
  | { type: 'MatchResultReplaced'; data: { frames: WonFrame[]; reason: string } }
  | { type: 'MatchVoided'; data: { reason: string } };

export interface Match extends Meeting {
  position: number;
  /** Null for a result that was only written down. */
  format: Format | null;
  frames: MatchFrame[];
  /** The frames of each result that a sheet has since replaced. */
  replaced: MatchFrame[][];
  imported: boolean;
  isVoid: boolean;
}

export const matchAggregate: Aggregate<Match, MatchEvent> = {
  noun: 'match',
  isSettled: (match) => statusOfMatch(match) !== 'in-progress',
  schemaVersions: {
    MatchStarted: 1,
    MatchFrameStarted: 1,
    MatchFrameChanged: 1,
    MatchResultRecorded: 1,
    MatchResultReplaced: 1,
    MatchVoided: 1,
  },
  evolve(match, { type, data }, { position }) {
    if (type === 'MatchStarted') {
      const { playerIds, playedOn, ...format } = data;
      return { ...newMatch({ playerIds, playedOn }, position), format };
    }
    if (type === 'MatchResultRecorded')
      return { ...newMatch(data, position), frames: data.frames.map(finished), imported: data.imported };
    if (!match) throw new Error(`${type} at position ${position} has no match before it.`);
    switch (type) {
      case 'MatchFrameStarted':
        return { ...match, frames: [...match.frames, { ...data, status: 'in-progress', winner: null }] };
      case 'MatchFrameChanged':
        return {
          ...match,
          frames: match.frames.map((each) => (each.frameId === data.frameId ? data : each)),
        };
      case 'MatchResultReplaced': {
        const replaced = [...match.replaced, match.frames];
        return { ...match, format: null, frames: data.frames.map(finished), replaced, imported: true };
      }
      case 'MatchVoided':
        return { ...match, isVoid: true };
    }
  },
};

function newMatch({ playerIds, playedOn }: Meeting, position: number): Match {
  return {
    playerIds,
    playedOn,
    position,
    format: null,
    frames: [],
    replaced: [],
    imported: false,
    isVoid: false,
  };
}

const finished = (frame: WonFrame): MatchFrame => ({ ...frame, status: 'finished' });

export const framesThatCount = (match: Match): MatchFrame[] =>
  match.isVoid ? [] : match.frames.filter((frame) => frame.status !== 'void');

export function framesWon(match: Match): Pair<number> {
  const wonBy = (side: Side) => framesThatCount(match).filter((frame) => frame.winner === side).length;
  return [wonBy(0), wonBy(1)];
}

export function statusOfMatch(match: Match): FrameStatus {
  if (match.isVoid) return 'void';
  if (!match.format) return 'finished';
  const { bestOf, playAll } = match.format;
  const [first, second] = framesWon(match);
  const isDecided = !playAll && Math.max(first, second) > bestOf / 2;
  return isDecided || first + second >= bestOf ? 'finished' : 'in-progress';
}

export function winnerOfMatch(match: Match): Side | null {
  return statusOfMatch(match) === 'finished' ? leaderOf(framesWon(match)) : null;
}
