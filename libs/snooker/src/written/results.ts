// Writing a result that was written down, in the match and in its frames.

import { isDeepStrictEqual } from 'node:util';
import { checkRoomIn } from '@scorebook/contests';
import { type Stream, type UnitOfWork, freshId } from '@scorebook/event-store';
import type { Starting } from '@scorebook/imports';
import {
  type Addition,
  amendMatch,
  breaksKept,
  frameAggregate,
  framesKept,
  framesThatCount,
  leaderOf,
  type LineUp,
  lineUpOf,
  type Match,
  matchAggregate,
  type MatchAmendment,
  type Pair,
  type RecordedResult,
  type Replacing,
  voidFrame,
  winnerOf,
  type WonFrame,
  type WrittenFrame,
  type WrittenResult,
} from '../domain';

export function recordResult(
  unit: Starting['unit'],
  matchId: string,
  heading: LineUp & { handicaps?: Pair<number>; imported: boolean; reason?: string; importId?: string },
  result: WrittenResult,
): void {
  const frames = result.frames.map((frame) => recordFrame(unit, matchId, heading, frame));
  unit.start(matchAggregate, matchId, {
    type: 'MatchResultRecorded',
    data: Object.assign({}, heading, recorded(frames, result)),
  });
}

/** `result` is in the match's order of sides. Frames that are the same stay as they are, with their strokes. */
export async function replaceResult(
  unit: UnitOfWork,
  match: Stream<Match>,
  result: WrittenResult,
  { reason, importId, ...replacing }: Replacing & { reason: string; importId?: string },
): Promise<void> {
  const { id, state } = match;
  const counted = await unit.getAll(
    frameAggregate,
    framesThatCount(state).map(({ frameId }) => frameId),
  );
  const ids = new Map(counted.map((frame) => [frame.state, frame.id]));
  const kept = framesKept(state, [...ids.keys()], result, replacing);
  const breaks = breaksKept(state, [...ids.keys()], kept, result, replacing);
  const isAsItWas =
    kept.length === counted.length &&
    kept.every((frame, index) => frame === counted[index]?.state) &&
    isDeepStrictEqual([state.count, state.breaks], [kept.length > 0 ? null : result.framesWon, breaks]);
  if (isAsItWas) return;

  checkRoomIn(match, 'match');
  await voidFrames(
    unit,
    counted.filter((frame) => !kept.includes(frame.state)).map((frame) => frame.id),
    reason,
  );
  const frames = result.frames.map((written, index) => {
    const frame = kept[index];
    return frame
      ? { frameId: ids.get(frame) ?? '', winner: winnerOf(frame) }
      : recordFrame(unit, id, state, written);
  });
  const data = { ...recorded(frames, { ...result, breaks }), reason, importId };
  unit.append(matchAggregate, match, { type: 'MatchResultReplaced', data });
}

export function addToResult(
  unit: UnitOfWork,
  match: Stream<Match>,
  addition: Addition,
  importId?: string,
): void {
  const frames = addition.frames.map((frame) => recordFrame(unit, match.id, match.state, frame));
  const data = { ...(frames.length > 0 && { frames }), breaks: addition.breaks, importId };
  unit.append(matchAggregate, match, { type: 'MatchResultDetailed', data });
}

/** Its frames follow. */
export async function amendLineUp(
  unit: UnitOfWork,
  match: Stream<Match>,
  amendment: MatchAmendment,
  importId?: string,
): Promise<void> {
  const frames = await unit.getAll(
    frameAggregate,
    match.state.frames.map(({ frameId }) => frameId),
  );
  const { event, ofFrames } = amendMatch(
    match.state,
    new Map(frames.map(({ id, state }) => [id, state])),
    amendment,
  );
  for (const frame of frames) {
    const ofFrame = ofFrames.get(frame.id);
    if (ofFrame) unit.append(frameAggregate, frame, ofFrame);
  }
  if (event) unit.append(matchAggregate, match, { ...event, data: { ...event.data, importId } });
}

export async function voidFrames(unit: UnitOfWork, ids: string[], reason: string): Promise<void> {
  for (const frame of await unit.getAll(frameAggregate, ids))
    unit.append(frameAggregate, frame, voidFrame(frame.state, reason));
}

const recorded = (frames: WonFrame[], { framesWon, breaks }: WrittenResult): RecordedResult => ({
  frames,
  ...(frames.length === 0 && { framesWon }),
  ...(breaks.length > 0 && { breaks }),
});

function recordFrame(
  unit: Starting['unit'],
  matchId: string,
  lineUp: LineUp,
  { scores, breaks }: WrittenFrame,
): WonFrame {
  const data = { matchId, scores, breaks, ...lineUpOf(lineUp) };
  const { id } = unit.start(frameAggregate, freshId(), { type: 'FrameResultRecorded', data });
  return { frameId: id, winner: leaderOf(scores) };
}
