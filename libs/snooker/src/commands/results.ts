import { randomUUID } from 'node:crypto';
import type { Ledger, Stream } from '@scorebook/event-store';
import { type Pair, type WrittenFrame, frameAggregate, voidFrame, winnerOf } from '../domain';
import { type Match, type WonFrame, framesThatCount, matchAggregate } from '../domain/match';

export interface Result {
  playerIds: Pair<string>;
  playedOn: string;
  frames: WrittenFrame[];
  handicaps?: Pair<number>;
  imported: boolean;
}

export function recordResult(ledger: Ledger, matchId: string, result: Result): void {
  const frames = recordFrames(ledger, matchId, result, result.frames);
  ledger.start(matchAggregate, matchId, { type: 'MatchResultRecorded', data: { ...result, frames } });
}

/** `written` is in the match's order of players. */
export async function replaceResult(
  ledger: Ledger,
  match: Stream<Match>,
  written: WrittenFrame[],
  reason: string,
): Promise<void> {
  await voidFramesOf(ledger, match.state, reason);
  const frames = recordFrames(ledger, match.id, match.state, written);
  ledger.append(matchAggregate, match, { type: 'MatchResultReplaced', data: { frames, reason } });
}

export async function voidFramesOf(ledger: Ledger, match: Match, reason: string): Promise<void> {
  const ids = framesThatCount(match).map((frame) => frame.frameId);
  for (const frame of await ledger.getAll(frameAggregate, ids))
    ledger.append(frameAggregate, frame, voidFrame(frame.state, reason));
}

function recordFrames(
  ledger: Ledger,
  matchId: string,
  { playerIds, playedOn }: Pick<Result, 'playerIds' | 'playedOn'>,
  written: WrittenFrame[],
): WonFrame[] {
  return written.map((frame) => {
    const { id, state } = ledger.start(frameAggregate, randomUUID(), {
      type: 'FrameResultRecorded',
      data: { playerIds, playedOn, matchId, ...frame },
    });
    return { frameId: id, winner: winnerOf(state) };
  });
}
