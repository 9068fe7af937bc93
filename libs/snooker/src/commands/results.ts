import { randomUUID } from 'node:crypto';
import type { Stream, UnitOfWork } from '@scorebook/event-store';
import { type Pair, type WrittenFrame, frameAggregate, voidFrame, winnerOf } from '../domain';
import { type Match, type WonFrame, framesThatCount, matchAggregate } from '../domain/match';

export interface Result {
  playerIds: Pair<string>;
  playedOn: string;
  frames: WrittenFrame[];
  handicaps?: Pair<number>;
  imported: boolean;
}

export function recordResult(unit: UnitOfWork, matchId: string, result: Result): void {
  const frames = recordFrames(unit, matchId, result, result.frames);
  unit.start(matchAggregate, matchId, { type: 'MatchResultRecorded', data: { ...result, frames } });
}

/** `written` is in the match's order of players. */
export async function replaceResult(
  unit: UnitOfWork,
  match: Stream<Match>,
  written: WrittenFrame[],
  reason: string,
): Promise<void> {
  await voidFramesOf(unit, match.state, reason);
  const frames = recordFrames(unit, match.id, match.state, written);
  unit.append(matchAggregate, match, { type: 'MatchResultReplaced', data: { frames, reason } });
}

export async function voidFramesOf(unit: UnitOfWork, match: Match, reason: string): Promise<void> {
  const ids = framesThatCount(match).map((frame) => frame.frameId);
  for (const frame of await unit.getAll(frameAggregate, ids))
    unit.append(frameAggregate, frame, voidFrame(frame.state, reason));
}

function recordFrames(
  unit: UnitOfWork,
  matchId: string,
  { playerIds, playedOn }: Pick<Result, 'playerIds' | 'playedOn'>,
  written: WrittenFrame[],
): WonFrame[] {
  return written.map((frame) => {
    const { id, state } = unit.start(frameAggregate, randomUUID(), {
      type: 'FrameResultRecorded',
      data: { playerIds, playedOn, matchId, ...frame },
    });
    return { frameId: id, winner: winnerOf(state) };
  });
}
