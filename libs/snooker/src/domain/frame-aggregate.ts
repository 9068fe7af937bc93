import type { Aggregate, Stamp } from '@scorebook/event-store';
import {
  type Fixture,
  type FrameCorrected,
  type FrameEvent,
  type FrameResultRecorded,
  SCHEMA_VERSIONS,
  stepOf,
} from './events';
import { type Frame, type PlayedStep, statusOf, tableOf } from './frame';
import { leaderOf, type Side } from './sides';
import { openingTable, scoresOn, type Table } from './table';
import { tableAfter } from './table-after';
import { startingTally } from './tally';

export const frameAggregate: Aggregate<Frame, FrameEvent> = {
  noun: 'frame',
  schemaVersions: SCHEMA_VERSIONS,
  evolve,
  isSettled: (frame) => statusOf(frame) !== 'in-progress',
};

function evolve(frame: Frame | undefined, event: FrameEvent, stamp: Stamp): Frame {
  if (event.type === 'FrameStarted') {
    const { reds, handicaps, breaker } = event.data;
    return newFrame(event.data, openingTable(reds, handicaps, breaker), stamp);
  }
  if (event.type === 'FrameResultRecorded') return writtenFrame(event.data, stamp);
  if (!frame)
    throw new Error(`The event at position ${stamp.position} belongs to a frame that never started.`);

  switch (event.type) {
    case 'ShotUndone':
      return withSteps(frame, frame.steps.slice(0, -1), stamp);
    case 'FrameCorrected':
      return withSteps(frame, correctedSteps(frame, event.data, stamp), stamp);
    case 'FrameVoided':
      return { ...frame, isVoid: true };
    default: {
      const { step, outcome } = stepOf(event);
      const table = tableAfter(tableOf(frame), step, outcome, frame.opening);
      return withSteps(frame, [...frame.steps, { step, outcome, stamp, table }], stamp);
    }
  }
}

function newFrame({ playerIds, playedOn, matchId }: Fixture, opening: Table, { position }: Stamp): Frame {
  return {
    playerIds,
    playedOn,
    matchId,
    position,
    opening,
    steps: [],
    finishedAt: null,
    earlierScores: [],
    isVoid: false,
    isWritten: false,
  };
}

function writtenFrame(data: FrameResultRecorded['data'], stamp: Stamp): Frame {
  const tally = (side: Side) => ({ ...startingTally(data.scores[side]), breaks: data.breaks[side] });
  const result: Table = {
    ...openingTable(0, data.scores, 0),
    tallies: [tally(0), tally(1)],
    winner: leaderOf(data.scores),
  };
  return { ...newFrame(data, result, stamp), finishedAt: stamp.recordedAt, isWritten: true };
}

function correctedSteps(frame: Frame, correction: FrameCorrected['data'], stamp: Stamp): PlayedStep[] {
  const kept = correction.step - 1;
  const inserted = correction.insert.map((event) => ({ ...stepOf(event), stamp }));
  const later = frame.steps
    .slice(kept + correction.remove)
    .map((played, index) => ({ ...played, outcome: correction.rejudged[index]?.outcome ?? played.outcome }));

  const steps = frame.steps.slice(0, kept);
  let table = tableOf(frame, kept);
  for (const played of [...inserted, ...later]) {
    table = tableAfter(table, played.step, played.outcome, frame.opening);
    steps.push({ ...played, table });
  }
  return steps;
}

function withSteps(frame: Frame, steps: PlayedStep[], stamp: Stamp): Frame {
  const before = tableOf(frame);
  const after = steps.at(-1)?.table ?? frame.opening;
  const finishedAt = after.winner === null ? null : (frame.finishedAt ?? stamp.recordedAt);
  const earlierScores = replacesFinalScore(before, after)
    ? [...frame.earlierScores, scoresOn(before)]
    : frame.earlierScores;
  return { ...frame, steps, finishedAt, earlierScores };
}

function replacesFinalScore(before: Table, after: Table): boolean {
  if (before.winner === null) return false;
  return after.winner === null || scoresOn(before).join() !== scoresOn(after).join();
}
