import { checkRoomIn } from '@scorebook/contests';
import { type Stream, type UnitOfWork, VersionedCommand, type Work } from '@scorebook/event-store';
import { Field, kinds } from '@scorebook/fields';
import { type Warning, forPrograms, say } from '@scorebook/refusal';
import {
  type Frame,
  frameAggregate,
  frameChanged,
  type FrameEvent,
  framesNotNeeded,
  matchAggregate,
  statusOf,
  winnerOf,
} from '../domain';
import type { FrameAnswerView } from '../queries/frame.view';
import { showFrame } from '../queries/show-frame';

export abstract class FrameCommand<Self = object> extends VersionedCommand<Self, FrameAnswerView> {
  @Field(kinds.id, 'The frame.')
  frameId!: string;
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
  const isAsItWas = statusOf(before) === statusOf(after) && winnerOf(before) === winnerOf(after);
  if (!after.matchId || (isAsItWas && before.correctedAt === after.correctedAt)) return undefined;
  const match = await unit.get(matchAggregate, after.matchId);
  const { state } = unit.append(matchAggregate, match, frameChanged(match.state, id, after));
  return framesNotNeeded(state).map((frame) => ({
    id: frame.frameId,
    number: state.frames.indexOf(frame) + 1,
  }));
}

function notNeededWarning({ id, number }: { id: string; number: number }): Warning {
  const said = say`The match was over before frame ${number} began. That frame counts unless it is voided${forPrograms(`: its id is ${id}`)}.`;
  return { code: 'frame-not-needed', ...said };
}
