// What can be done to a match inside a unit of work, for the commands here and for whatever builds on snooker.

import type { UnitOfWork, Work } from '@scorebook/event-store';
import { describeNewcomers, type Newcomers, noNewcomers, seatOf } from '@scorebook/players';
import { type Doubt, Refusal } from '@scorebook/refusal';
import {
  checkCount,
  checkFrames,
  doubtAbout,
  everyoneIn,
  framesThatCount,
  framesWonIn,
  type LineUp,
  type LooseBreak,
  looseBreaksBeside,
  matchAggregate,
  matchVoided,
  NO_HANDICAPS,
  type Pair,
  parseFrames,
  type Seat,
  type WrittenFrame,
  type WrittenResult,
} from '../domain';
import type { MatchAnswerView } from '../queries/match.view';
import { showMatch } from '../queries/show-match';
import { voidFrames } from '../written/results';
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
  /** In the usual notation, or as a sheet has read them. */
  frames?: string | WrittenFrame[];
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

/** A typed match, checked and with its players registered. Its doubts hold no name, so a receipt may keep them. */
export async function readMatch(
  unit: UnitOfWork,
  match: WrittenMatch,
  newcomers: Newcomers,
): Promise<{ lineUp: LineUp; result: WrittenResult; doubts: Doubt[] }> {
  const { handicaps = NO_HANDICAPS } = match;
  const { frames, framesWon } = scoresOf(match);
  const lineUp = await lineUpFor(unit, match, newcomers);
  const named: LooseBreak[] = [];
  for (const { player, points } of match.breaks ?? [])
    named.push({ seat: (await seatOf(unit, player, everyoneIn(lineUp), 'match')) as Seat, points });
  const breaks = looseBreaksBeside(frames, named, { ...lineUp, handicaps });
  const unlikely = doubtAbout(frames, handicaps);
  const message = `${unlikely ?? ''} Check it against the card, and correct it if it was mistyped.`;
  return {
    lineUp,
    result: { frames, framesWon, breaks },
    doubts: unlikely ? [{ code: 'unlikely-score', message }] : [],
  };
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
  const parsed = typeof frames === 'string' ? parseFrames(frames, handicaps) : checkFrames(frames, handicaps);
  return { frames: parsed, framesWon: framesWonIn(parsed) };
}

export async function voidMatch(unit: UnitOfWork, matchId: string, reason: string): Promise<void> {
  const match = await unit.get(matchAggregate, matchId);
  const voided = matchVoided(match.state, reason);
  await voidFrames(
    unit,
    framesThatCount(match.state).map(({ frameId }) => frameId),
    reason,
  );
  unit.append(matchAggregate, match, voided);
}

interface MatchOutcome {
  matchId: string;
  /** Its doubts. The receipts of earlier releases have them under this name. */
  warnings?: Doubt[];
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
    doubts: ({ warnings = [] }) => warnings,
    answer: async ({ matchId, newcomers }, records) => ({
      match: await showMatch(records, matchId),
      newPlayers: (await describeNewcomers(records, newcomers)).newPlayers,
      warnings: [],
    }),
  };
}
