import { checkRoomIn } from '@scorebook/contests';
import { type Stream, type UnitOfWork, VersionedCommand, type Work } from '@scorebook/event-store';
import { Field, kinds } from '@scorebook/fields';
import { type Frame, type FrameEvent, frameAggregate, statusOf, winnerOf } from '../domain';
import { frameChanged, matchAggregate } from '../domain/match';
import type { FrameAnswerView } from '../queries/frame.view';
import { showFrame } from '../queries/show-frame';

export abstract class FrameCommand<Self = object> extends VersionedCommand<Self, FrameAnswerView> {
  @Field(kinds.id, 'The frame.')
  frameId!: string;
}

/** The work of a command that adds one event to a frame, and keeps its match in step. */
export function changeFrame(
  command: FrameCommand,
  decide: (frame: Frame, unit: UnitOfWork) => FrameEvent | Promise<FrameEvent>,
): Work<{ frameId: string }, FrameAnswerView> {
  return {
    async decide(unit) {
      const before = await unit.get(frameAggregate, command.frameId);
      command.checkVersion(before);
      const event = await decide(before.state, unit);
      if (event.type !== 'FrameVoided') checkRoomIn(before, 'frame');
      await updateMatch(unit, before.state, unit.append(frameAggregate, before, event));
      return { frameId: before.id };
    },
    answer: async ({ frameId }, records) => ({ frame: await showFrame(records, frameId) }),
  };
}

async function updateMatch(
  unit: UnitOfWork,
  before: Frame,
  { id, state: after }: Stream<Frame>,
): Promise<void> {
  if (!after.matchId || (statusOf(before) === statusOf(after) && winnerOf(before) === winnerOf(after)))
    return;
  const match = await unit.get(matchAggregate, after.matchId);
  unit.append(matchAggregate, match, frameChanged(match.state, id, after));
}
