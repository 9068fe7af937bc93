// What can be done to a match inside a unit of work, for the commands here and for whatever builds on snooker.

import { randomUUID } from 'node:crypto';
import type { Stream, UnitOfWork, Work } from '@scorebook/event-store';
import { describeNewcomers, type Newcomers, noNewcomers, seatOf } from '@scorebook/players';
import { Refusal, type Warning } from '@scorebook/refusal';
import {
  type Addition,
  checkCount,
  doubtAbout,
  everyoneIn,
  frameAggregate,
  framesThatCount,
  framesWonIn,
  leaderOf,
  type LineUp,
  lineUpOf,
  type LooseBreak,
  looseBreaksBeside,
  type Match,
  matchAggregate,
  matchVoided,
  NO_HANDICAPS,
  type Pair,
  parseFrames,
  type RecordedResult,
  type Seat,
  voidFrame,
  type WonFrame,
  type WrittenFrame,
  type WrittenResult,
} from '../domain';
import type { MatchAnswerView } from '../queries/match.view';
import { showMatch } from '../queries/show-match';
import { FULL_SET_OF_REDS, type NamedBreak } from './fields';
import { lineUpFor, type NamedLineUp } from './line-up';

interface NewMatch extends NamedLineUp {
  matchId?: string;
  handicaps?: Pair<number>;
}

export interface LiveMatch extends NewMatch {
  bestOf: number;
  playAll?: boolean;
  reds?: number;
}

export interface WrittenMatch extends NewMatch {
  frames?: string;
  framesWon?: Pair<number>;
  breaks?: NamedBreak[];
}

/** Gives the match's id. */
export async function startMatch(unit: UnitOfWork, match: LiveMatch, newcomers: Newcomers): Promise<string> {
  const { bestOf, playAll = false, reds = FULL_SET_OF_REDS, handicaps = NO_HANDICAPS } = match;
  const id = await unit.newId(match.matchId);
  const data = { ...(await lineUpFor(unit, match, newcomers)), bestOf, playAll, reds, handicaps };
  return unit.start(matchAggregate, id, { type: 'MatchStarted', data }).id;
}

/** The warnings hold no name, so a receipt may keep them. */
export async function recordMatch(
  unit: UnitOfWork,
  match: WrittenMatch,
  newcomers: Newcomers,
): Promise<{ matchId: string; warnings: Warning[] }> {
  const { handicaps } = match;
  const { frames, framesWon } = scoresOf(match);
  const matchId = await unit.newId(match.matchId);
  const lineUp = await lineUpFor(unit, match, newcomers);
  const named: LooseBreak[] = [];
  for (const { player, points } of match.breaks ?? [])
    named.push({ seat: (await seatOf(unit, player, everyoneIn(lineUp), 'match')) as Seat, points });
  const breaks = looseBreaksBeside(frames, named, { ...lineUp, handicaps: handicaps ?? NO_HANDICAPS });
  recordResult(unit, matchId, { ...lineUp, handicaps, imported: false }, { frames, framesWon, breaks });
  const doubt = doubtAbout(frames, handicaps);
  return { matchId, warnings: doubt ? [{ code: 'unlikely-score', message: doubt }] : [] };
}

function scoresOf({ frames, framesWon, handicaps }: WrittenMatch): Omit<WrittenResult, 'breaks'> {
  if (framesWon && frames === undefined) {
    checkCount(framesWon);
    return { frames: [], framesWon };
  }
  if (framesWon || frames === undefined) {
    const message = "Give either frames, with each frame's score, or framesWon, with only their count.";
    throw Refusal.malformed({ field: 'frames', message });
  }
  const parsed = parseFrames(frames, handicaps);
  return { frames: parsed, framesWon: framesWonIn(parsed) };
}

export async function voidMatch(unit: UnitOfWork, matchId: string, reason: string): Promise<void> {
  const match = await unit.get(matchAggregate, matchId);
  const voided = matchVoided(match.state, reason);
  await voidFramesOf(unit, match.state, reason);
  unit.append(matchAggregate, match, voided);
}

export function recordResult(
  unit: UnitOfWork,
  matchId: string,
  heading: LineUp & { handicaps?: Pair<number>; imported: boolean; reason?: string },
  result: WrittenResult,
): void {
  const data = { ...heading, ...recorded(unit, matchId, heading, result) };
  unit.start(matchAggregate, matchId, { type: 'MatchResultRecorded', data });
}

/** `result` is in the match's order of players. */
export async function replaceResult(
  unit: UnitOfWork,
  match: Stream<Match>,
  result: WrittenResult,
  reason: string,
): Promise<void> {
  await voidFramesOf(unit, match.state, reason);
  const data = { ...recorded(unit, match.id, match.state, result), reason };
  unit.append(matchAggregate, match, { type: 'MatchResultReplaced', data });
}

export function addToResult(unit: UnitOfWork, match: Stream<Match>, { frames, breaks }: Addition): void {
  const data =
    frames.length > 0 ? { frames: recordFrames(unit, match.id, match.state, frames), breaks } : { breaks };
  unit.append(matchAggregate, match, { type: 'MatchResultDetailed', data });
}

function recorded(unit: UnitOfWork, matchId: string, lineUp: LineUp, result: WrittenResult): RecordedResult {
  const { frames, framesWon, breaks } = result;
  return {
    frames: recordFrames(unit, matchId, lineUp, frames),
    ...(frames.length === 0 && { framesWon }),
    ...(breaks.length > 0 && { breaks }),
  };
}

function recordFrames(unit: UnitOfWork, matchId: string, lineUp: LineUp, frames: WrittenFrame[]): WonFrame[] {
  return frames.map(({ scores, breaks }) => {
    const data = { ...lineUpOf(lineUp), matchId, scores, breaks };
    const { id } = unit.start(frameAggregate, randomUUID(), { type: 'FrameResultRecorded', data });
    return { frameId: id, winner: leaderOf(scores) };
  });
}

async function voidFramesOf(unit: UnitOfWork, match: Match, reason: string): Promise<void> {
  const ids = framesThatCount(match).map((frame) => frame.frameId);
  for (const frame of await unit.getAll(frameAggregate, ids))
    unit.append(frameAggregate, frame, voidFrame(frame.state, reason));
}

interface MatchOutcome {
  matchId: string;
  warnings?: Warning[];
}

/** The work of a command that answers with a match. */
export function onMatch(
  decide: (unit: UnitOfWork, newcomers: Newcomers) => Promise<MatchOutcome>,
): Work<MatchOutcome & { newcomers: Newcomers }, MatchAnswerView> {
  return {
    async decide(unit) {
      const newcomers = noNewcomers();
      return { ...(await decide(unit, newcomers)), newcomers };
    },
    answer: async ({ matchId, newcomers, warnings = [] }, records) => ({
      match: await showMatch(records, matchId),
      newPlayers: (await describeNewcomers(records, newcomers)).newPlayers,
      warnings,
    }),
  };
}
