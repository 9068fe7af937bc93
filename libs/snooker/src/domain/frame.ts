import type { Aggregate, Stamp } from '@scorebook/event-store';
import {
  type FrameAmended,
  type FrameCorrected,
  type FrameEvent,
  type FrameHeading,
  type FrameResultRecorded,
  FRAME_EVENTS,
  stepOf,
} from './events';
import { type Pair, SIDES, type Side, bySide, leaderOf, lineUpOf } from './sides';
import type { Outcome, Step } from './steps';
import { openingTable, scoresOn, type Table, tableAfter } from './table';
import { NO_BREAKS, type WrittenFrame } from './written-result';

export interface PlayedStep {
  step: Step;
  outcome: Outcome;
  /** Of the event that put the step there, which for an inserted step is the correction. */
  stamp: Stamp;
  /** The table after the step. */
  table: Table;
}

export interface Frame extends FrameHeading {
  /** Where its first event stands in the log. */
  position: number;
  /** The table before any step. For a written frame, that is already the result. */
  opening: Table;
  /** As corrected. */
  steps: readonly PlayedStep[];
  /** When the event that finished it was recorded. Correcting a finished frame does not renew it. */
  finishedAt: string | null;
  /** The results that have since been mended, oldest first, each with the position of the event that did so. */
  earlierResults: { scores: Pair<number>; winner: Side; until: number }[];
  /** Of the last event that gave, changed or took away its result. */
  resultPosition: number | null;
  /** When its result was last changed, after it first had one. */
  correctedAt?: string;
  /** When it was last amended or voided, and the frame that this found. Undoing an import brings that back. */
  lastMend?: { at: string; found: Frame };
  isVoid: boolean;
  /** Only its score was written down, so it has no steps. */
  isWritten: boolean;
}

export type Status = 'in-progress' | 'finished' | 'void';

export function tableOf(frame: Frame, afterSteps = frame.steps.length): Table {
  return afterSteps > 0 ? (frame.steps[afterSteps - 1]?.table ?? frame.opening) : frame.opening;
}

export function statusOf(frame: Frame): Status {
  if (frame.isVoid) return 'void';
  return tableOf(frame).winner === null ? 'in-progress' : 'finished';
}

export function winnerOf(frame: Frame): Side | null {
  return frame.isVoid ? null : tableOf(frame).winner;
}

/** As a result sheet would have it. A sheet lists only the breaks worth noting, so those of shots are left out. */
export function writtenFormOf(frame: Frame): WrittenFrame {
  const table = tableOf(frame);
  const breaks = bySide((side) => (frame.isWritten ? table.tallies[side].breaks : []));
  return { scores: scoresOn(table), breaks: breaks.some(({ length }) => length > 0) ? breaks : NO_BREAKS };
}

export const frameAggregate: Aggregate<Frame, FrameEvent> = {
  noun: 'frame',
  events: FRAME_EVENTS,
  evolve,
  isSettled: (frame) => statusOf(frame) !== 'in-progress',
};

function evolve(before: Frame | undefined, event: FrameEvent, stamp: Stamp): Frame {
  const after = frameAfter(before, event, stamp);
  const touchesResult = statusOf(after) === 'finished' || (before && statusOf(before) === 'finished');
  if (!touchesResult) return after;
  if (!before) return Object.assign(after, { resultPosition: stamp.position });
  const isCorrected =
    before.resultPosition && event.type !== 'FrameRestored' && resultIn(before) !== resultIn(after);
  return { ...after, resultPosition: stamp.position, ...(isCorrected && { correctedAt: stamp.recordedAt }) };
}

function resultIn(frame: Frame): string {
  const table = tableOf(frame);
  return JSON.stringify([
    lineUpOf(frame),
    winnerOf(frame),
    scoresOn(table),
    table.tallies.map(({ breaks }) => breaks),
  ]);
}

function frameAfter(frame: Frame | undefined, event: FrameEvent, stamp: Stamp): Frame {
  if (event.type === 'FrameStarted') {
    const { reds, handicaps, breaker, seat = breaker, partnerIds } = event.data;
    return newFrame(event.data, openingTable(reds, handicaps, seat, partnerIds !== undefined), stamp);
  }
  if (event.type === 'FrameResultRecorded') return writtenFrame(event.data, stamp);
  if (!frame)
    throw new Error(`The event at position ${stamp.position} belongs to a frame that never started.`);

  switch (event.type) {
    case 'ShotUndone':
      return withSteps(frame, frame.steps.slice(0, -1), stamp);
    case 'FrameCorrected':
      return withSteps(frame, correctedSteps(frame, event.data, stamp), stamp);
    case 'FrameAmended':
      return amended(mending(frame, stamp), event.data, stamp);
    case 'FrameVoided':
      return { ...mending(frame, stamp), isVoid: true };
    case 'FrameRestored':
      return { ...(frame.lastMend?.found ?? frame), ...lineUpOf(event.data), isVoid: false };
    default: {
      const { step, outcome } = stepOf(event);
      const table = tableAfter(tableOf(frame), step, outcome, frame.opening);
      return withSteps(frame, [...frame.steps, { step, outcome, stamp, table }], stamp);
    }
  }
}

/** One command may both amend a frame and void it, and its events all have its time. */
const mending = (frame: Frame, { recordedAt: at }: Stamp): Frame =>
  frame.lastMend?.at === at ? frame : { ...frame, lastMend: { at, found: frame } };

function newFrame(heading: FrameHeading, opening: Table, { position }: Stamp): Frame {
  return {
    playerIds: heading.playerIds,
    partnerIds: heading.partnerIds,
    playedOn: heading.playedOn,
    matchId: heading.matchId,
    position,
    opening,
    steps: [],
    finishedAt: null,
    earlierResults: [],
    resultPosition: null,
    isVoid: false,
    isWritten: false,
  };
}

function writtenFrame(data: FrameResultRecorded['data'], stamp: Stamp): Frame {
  const result = openingTable(0, data.scores, 0, false);
  for (const side of SIDES) result.tallies[side].breaks = data.breaks[side];
  result.winner = leaderOf(data.scores);
  return Object.assign(newFrame(data, result, stamp), { finishedAt: stamp.recordedAt, isWritten: true });
}

function correctedSteps(frame: Frame, correction: FrameCorrected['data'], stamp: Stamp): PlayedStep[] {
  const kept = correction.step - 1;
  const inserted = correction.insert.map((event) => ({ ...stepOf(event), stamp }));
  const later = frame.steps
    .slice(kept + correction.remove)
    .map((played, index) => ({ ...played, outcome: correction.rejudged[index]?.outcome ?? played.outcome }));
  const changed = laidOut([...inserted, ...later], tableOf(frame, kept), frame.opening);
  return [...frame.steps.slice(0, kept), ...changed];
}

function amended(frame: Frame, amendment: FrameAmended['data'], stamp: Stamp): Frame {
  const renamed = { ...frame, ...lineUpOf(amendment) };
  if (!amendment.rejudged) return renamed;
  const { handicaps, seat = frame.opening.seat, outcomes } = amendment.rejudged;
  const opening = openingTable(frame.opening.redsLeft, handicaps, seat, renamed.partnerIds !== undefined);
  const steps = frame.steps.map((played, index) => ({
    ...played,
    outcome: outcomes[index] ?? played.outcome,
  }));
  return { ...withSteps(renamed, laidOut(steps, opening, opening), stamp), opening };
}

/** Gives each step the table that it leaves. */
function laidOut(steps: Omit<PlayedStep, 'table'>[], from: Table, opening: Table): PlayedStep[] {
  let table = from;
  return steps.map((played) => {
    table = tableAfter(table, played.step, played.outcome, opening);
    return { ...played, table };
  });
}

function withSteps(frame: Frame, steps: PlayedStep[], stamp: Stamp): Frame {
  const before = tableOf(frame);
  const after = steps.at(-1)?.table ?? frame.opening;
  const finishedAt = after.winner === null ? null : (frame.finishedAt ?? stamp.recordedAt);
  const earlierResults =
    before.winner === null || isSameResult(before, after)
      ? frame.earlierResults
      : [...frame.earlierResults, { scores: scoresOn(before), winner: before.winner, until: stamp.position }];
  return { ...frame, steps, finishedAt, earlierResults };
}

function isSameResult(before: Table, after: Table): boolean {
  return after.winner === before.winner && scoresOn(before).join() === scoresOn(after).join();
}
