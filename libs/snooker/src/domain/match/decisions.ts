import { Refusal } from '@scorebook/refusal';
import type { FrameStarted } from '../events';
import { type Frame, statusOf, winnerOf } from '../frame';
import { type Match, type MatchEvent, framesThatCount, framesWon, statusOfMatch } from './match';

export function mayStartFrame(match: Match): boolean {
  return statusOfMatch(match) === 'in-progress' && !frameInProgress(match);
}

/** The break-off alternates among the frames that count. */
export function nextFrameOf(matchId: string, match: Match): FrameStarted {
  refuseIfVoid(match);
  if (!match.format || statusOfMatch(match) === 'finished') {
    throw Refusal.impossible('match-over', `The match is over, at ${framesWon(match).join('-')}.`);
  }
  const unfinished = frameInProgress(match);
  if (unfinished) {
    throw Refusal.impossible(
      'frame-in-progress',
      `Frame ${unfinished} is still in progress. Finish or void it first.`,
    );
  }
  const { playerIds, playedOn, format } = match;
  const breaker = framesThatCount(match).length % 2 === 0 ? 0 : 1;
  return {
    type: 'FrameStarted',
    data: { playerIds, playedOn, matchId, reds: format.reds, handicaps: format.handicaps, breaker },
  };
}

export function isFollowed(match: Match, frameId: string): boolean {
  return framesThatCount(match).at(-1)?.frameId !== frameId;
}

/** What a match has to be told when one of its frames has ended, reopened, changed winner or been voided. */
export function frameChanged(match: Match, frameId: string, frame: Frame): MatchEvent {
  const status = statusOf(frame);
  if (status === 'in-progress' && isFollowed(match, frameId)) {
    throw Refusal.impossible(
      'correction-impossible',
      "The match's next frame has started, so this one cannot be reopened. Correct it with CorrectFrame instead.",
    );
  }
  return { type: 'MatchFrameChanged', data: { frameId, status, winner: winnerOf(frame) } };
}

export function voidMatch(match: Match, reason: string): MatchEvent {
  refuseIfVoid(match);
  return { type: 'MatchVoided', data: { reason } };
}

function frameInProgress(match: Match): string | undefined {
  return match.frames.find((frame) => frame.status === 'in-progress')?.frameId;
}

function refuseIfVoid(match: Match): void {
  if (match.isVoid) throw Refusal.impossible('match-over', 'The match is void and takes no more commands.');
}
