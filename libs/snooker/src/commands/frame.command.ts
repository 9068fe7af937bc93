import { Injectable } from '@nestjs/common';
import type { ICommandHandler } from '@nestjs/cqrs';
import { checkRoomIn } from '@scorebook/contests';
import {
  EventStore,
  type Records,
  type Stream,
  type UnitOfWork,
  VersionedCommand,
  type Work,
} from '@scorebook/event-store';
import { Field, kinds } from '@scorebook/fields';
import { seatOf } from '@scorebook/players';
import type { Warning } from '@scorebook/refusal';
import {
  everyoneIn,
  type Frame,
  frameAggregate,
  frameChanged,
  type FrameEvent,
  framesNotNeeded,
  matchAggregate,
  playStep,
  type Seat,
  sideOf,
  statusOf,
  type Step,
  winnerOf,
} from '../domain';
import type { FrameAnswerView } from '../queries/frame.view';
import { showFrame } from '../queries/show-frame';

export abstract class FrameCommand<Self = object> extends VersionedCommand<Self, FrameAnswerView> {
  @Field(kinds.id, 'The frame.')
  frameId!: string;
}

/** The strokes and calls differ only in their fields, so their handlers are all this one. */
@Injectable()
export abstract class StepHandler implements ICommandHandler<FrameCommand> {
  constructor(private readonly store: EventStore) {}

  execute(command: FrameCommand): Promise<FrameAnswerView> {
    const play = async (frame: Frame, unit: UnitOfWork) =>
      playStep(frame, await stepOf(unit, frame, command));
    return this.store.commit(command, changeFrame(command, play));
  }
}

/** A step has the name and the fields of its command, with a place at the table for a player's name. */
export async function stepOf(records: Records, frame: Frame, command: FrameCommand): Promise<Step> {
  const { player, ...fields } = command as FrameCommand & { player?: string };
  const type = command.constructor.name;
  if (player === undefined) return { type, ...fields } as Step;
  const seat = (await seatOf(records, player, everyoneIn(frame), 'frame')) as Seat;
  return { type, ...fields, side: sideOf(seat), seat: frame.partnerIds && seat } as Step;
}

interface FrameOutcome {
  frameId: string;
  /** Frames of its match that began after the match, as it now stands, was over. */
  notNeeded?: { id: string; number: number }[];
}

/** Appends what is decided to the command's frame, and keeps its match in step. */
export function changeFrame(
  command: FrameCommand,
  decide: (frame: Frame, unit: UnitOfWork) => FrameEvent | Promise<FrameEvent>,
): Work<FrameOutcome, FrameAnswerView> {
  return {
    async decide(unit) {
      const before = await unit.get(frameAggregate, command.frameId);
      command.checkVersion(before);
      const event = await decide(before.state, unit);
      if (event.type !== 'FrameVoided') checkRoomIn(before, 'frame');
      const after = unit.append(frameAggregate, before, event);
      return { frameId: after.id, notNeeded: await updateMatch(unit, before.state, after) };
    },
    answer: async ({ frameId, notNeeded = [] }, records) => ({
      frame: await showFrame(records, frameId),
      warnings: notNeeded.map(notNeededWarning),
    }),
  };
}

async function updateMatch(
  unit: UnitOfWork,
  before: Frame,
  { id, state: after }: Stream<Frame>,
): Promise<FrameOutcome['notNeeded']> {
  if (!after.matchId || (statusOf(before) === statusOf(after) && winnerOf(before) === winnerOf(after)))
    return undefined;
  const match = await unit.get(matchAggregate, after.matchId);
  const { state } = unit.append(matchAggregate, match, frameChanged(match.state, id, after));
  return framesNotNeeded(state).map((frame) => ({
    id: frame.frameId,
    number: state.frames.indexOf(frame) + 1,
  }));
}

function notNeededWarning({ id, number }: { id: string; number: number }): Warning {
  const message = `The match was over before frame ${number} began. That frame counts unless it is voided: its id is ${id}.`;
  return { code: 'frame-not-needed', message };
}
