import { Refusal, forPrograms, say } from '@scorebook/refusal';
import { type Amendment, amendmentOf, cannotMend } from './decisions';
import type { FrameAmended, FrameStarted } from './events';
import { type Frame, statusOf, winnerOf, writtenFormOf } from './frame';
import {
  amended,
  framesNotNeeded,
  framesThatCount,
  framesWon,
  type LooseBreak,
  type Match,
  type MatchAmended,
  type MatchEvent,
  type MatchFrame,
  statusOfMatch,
} from './match';
import { seatAfter } from './rules';
import { isSameLineUp, lineUpOf, type Pair, sideOf, SIDES } from './sides';
import {
  bracketsOf,
  breaksBeyond,
  breaksFit,
  checkFrames,
  faultInBreak,
  invalid,
  type WrittenFrame,
} from './written-result';

export function mayStartFrame(match: Match): boolean {
  return statusOfMatch(match) === 'in-progress' && !frameInProgress(match);
}

/** The break-off goes round among the frames that count. */
export function nextFrameOf(matchId: string, match: Match): FrameStarted {
  refuseIfVoid(match);
  if (!match.format || statusOfMatch(match) === 'finished')
    throw Refusal.impossible('match-over', `The match is over, at ${framesWon(match).join('-')}.`);
  const unfinished = frameInProgress(match);
  if (unfinished) {
    const detail = `Frame ${unfinished} is still in progress. Finish or void it first.`;
    throw Refusal.impossible('frame-in-progress', detail);
  }
  const { handicaps, format, partnerIds } = match;
  const seat = seatAfter(framesThatCount(match).length, partnerIds !== undefined);
  const data = { ...lineUpOf(match), matchId, reds: format.reds, handicaps, breaker: sideOf(seat) };
  return { type: 'FrameStarted', data: partnerIds ? { ...data, seat } : data };
}

export function isFollowed(match: Match, frameId: string): boolean {
  return framesThatCount(match).at(-1)?.frameId !== frameId;
}

/** What a match has to be told when one of its frames has ended, reopened, changed its result or been voided. */
export function frameChanged(match: Match, frameId: string, frame: Frame): MatchEvent {
  const status = statusOf(frame);
  if (status === 'in-progress' && isFollowed(match, frameId)) {
    throw cannotMend(
      say`The match's next frame has started, so this one cannot be reopened. Correct it${forPrograms(' with CorrectFrame')} instead.`,
    );
  }
  return { type: 'MatchFrameChanged', data: { frameId, status, winner: winnerOf(frame) } };
}

export function matchVoided(match: Match, reason: string): MatchEvent {
  refuseIfVoid(match);
  return { type: 'MatchVoided', data: { reason } };
}

/**
 * The breaks to keep beside a result's frames, if it has any. In singles one that is also in brackets is left
 * out; in doubles brackets belong to nobody, so all are kept.
 */
export function looseBreaksBeside(
  frames: readonly WrittenFrame[],
  breaks: LooseBreak[],
  { handicaps, partnerIds }: Pick<Match, 'handicaps' | 'partnerIds'>,
): LooseBreak[] {
  const fault = breaks.map(({ points }) => faultInBreak(points)).find(Boolean);
  if (fault) throw invalid(`Among the breaks, ${fault}`);
  if (frames.length === 0) return breaks;
  const loose = SIDES.flatMap((side) => {
    const made = pointsOfSide(breaks, side);
    if (!breaksFit(frames, side, made, handicaps))
      throw invalid(`The scores of player ${side + 1} have no room for breaks of ${made.join(', ')}.`);
    return breaksBeyond(made, bracketsOf(frames, side)).map((points) => ({ seat: side, points }));
  });
  return partnerIds ? breaks : loose;
}

export function pointsOfSide(breaks: readonly LooseBreak[], side: number): number[] {
  return breaks.filter(({ seat }) => sideOf(seat) === side).map(({ points }) => points);
}

export interface MatchAmendment extends Amendment {
  bestOf?: number;
}

/** The match's own event, unless nothing changes, and one for each of `frames`, by id, that has to follow it. */
export function amendMatch(
  match: Match,
  frames: ReadonlyMap<string, Frame>,
  amendment: MatchAmendment,
): { event?: MatchAmended; ofFrames: Map<string, FrameAmended> } {
  if (statusOfMatch(match) === 'void') throw matchIsVoid();
  const { handicaps = match.handicaps, bestOf, reason } = amendment;
  if (!match.format)
    refuseUnlessWrittenFits(
      match,
      [...frames.values()].filter(({ isVoid }) => !isVoid),
      handicaps,
      bestOf,
    );

  const lineUp = lineUpOf(amendment);
  const isRenamed = !isSameLineUp(lineUp, match);
  const counted = framesThatCount(match).map(({ frameId }) => frameId);
  const ofFrames = new Map<string, FrameAmended>();
  const rejudged: MatchFrame[] = [];
  for (const [index, listed] of match.frames.entries()) {
    const frame = frames.get(listed.frameId);
    if (!frame) throw new Error(`Frame ${listed.frameId} was not given with its match.`);
    const breaker = breakerInDoubles(frame, counted.indexOf(listed.frameId));
    const event = naming(`Frame ${index + 1}: `, () =>
      amendmentOf(frame, { ...amendment, handicaps }, breaker),
    );
    if (isRenamed || event.data.rejudged) ofFrames.set(listed.frameId, event);
    const last = event.data.rejudged?.outcomes.at(-1);
    if (last && 'winner' in last && last.winner !== listed.winner)
      rejudged.push({ frameId: listed.frameId, status: 'finished', winner: last.winner });
  }

  const isReformatted = bestOf !== undefined && bestOf !== match.format?.bestOf;
  if (!isRenamed && !isReformatted && handicaps.join() === match.handicaps.join()) return { ofFrames };
  const data = { ...lineUp, handicaps, ...(bestOf === undefined ? {} : { bestOf }), rejudged, reason };
  refuseIfEndMoves(match, amended(match, data));
  return { event: { type: 'MatchAmended', data }, ofFrames };
}

/** Partners break off in the third and fourth frames, and so on round. */
function breakerInDoubles({ opening }: Frame, framesBefore: number) {
  return seatAfter(opening.atTable + (framesBefore % 4 < 2 ? 0 : 2), true);
}

/** Written scores include the handicaps, so they stay, and must still be possible. */
function refuseUnlessWrittenFits(
  match: Match,
  frames: Frame[],
  handicaps: Pair<number>,
  bestOf?: number,
): void {
  if (bestOf !== undefined)
    throw cannotMend(
      say`Only the result of this match was recorded, so it has no ${forPrograms('bestOf.', 'number of frames to amend.')}`,
    );
  if (handicaps.join() === match.handicaps.join()) return;
  naming('With these handicaps: ', () => {
    const written = frames.map(writtenFormOf);
    looseBreaksBeside(checkFrames(written, handicaps), match.breaks, { ...match, handicaps });
  });
}

function refuseIfEndMoves(before: Match, after: Match): void {
  if (statusOfMatch(before) === 'finished' && statusOfMatch(after) !== 'finished')
    throw cannotMend(`This would leave a finished match unfinished, at ${framesWon(after).join('-')}.`);
  const needless = framesNotNeeded(after);
  if (needless[0] && needless.length > framesNotNeeded(before).length) {
    const number = after.frames.indexOf(needless[0]) + 1;
    throw cannotMend(
      `The match would have been over before frame ${number}. If it was, void that frame first.`,
    );
  }
}

function naming<Result>(what: string, decide: () => Result): Result {
  try {
    return decide();
  } catch (error) {
    throw error instanceof Refusal ? cannotMend(say`${what}${error}`) : error;
  }
}

function frameInProgress(match: Match): string | undefined {
  return match.frames.find((frame) => frame.status === 'in-progress')?.frameId;
}

function refuseIfVoid(match: Match): void {
  if (match.isVoid) throw matchIsVoid();
}

function matchIsVoid(): Refusal {
  return Refusal.impossible('match-over', 'The match is void and takes no more commands.');
}
