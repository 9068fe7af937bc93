import { Injectable } from '@nestjs/common';
import type { Handler, Ledger, Stream, Work } from '@scorebook/event-store';
import { checkRoomIn, checkUndoAllowed } from '@scorebook/players';
import {
  type Frame,
  type FrameEvent,
  type Step,
  correctFrame,
  frameAggregate,
  playStep,
  statusOf,
  undoShot,
  voidFrame,
  winnerOf,
} from '../domain';
import { frameChanged, matchAggregate } from '../domain/match';
import { showFrame } from '../queries/show-frame';
import type { FrameCommand } from './frame.command';
import { CorrectFrame, UndoShot, VoidFrame } from './mending.commands';
import { parseInserted, stepOf } from './steps';

type Decision = (ledger: Ledger, frame: Frame) => FrameEvent | Promise<FrameEvent>;

@Injectable()
export class FrameHandler implements Handler {
  execute(command: FrameCommand): Work<{ frameId: string }> {
    const decide = decisionFor(command);
    return {
      async decide(ledger) {
        const before = await ledger.get(frameAggregate, command.frameId);
        command.checkVersion(before);
        if (!(command instanceof VoidFrame)) checkRoomIn(before, 'frame');
        const after = ledger.append(frameAggregate, before, await decide(ledger, before.state));
        await tellMatch(ledger, before.state, after);
        return { frameId: after.id };
      },
      answer: async ({ frameId }, records) => ({ frame: await showFrame(records, frameId) }),
    };
  }
}

function decisionFor(command: FrameCommand): Decision {
  if (command instanceof CorrectFrame) return correction(command);
  if (command instanceof VoidFrame) return (_ledger, frame) => voidFrame(frame, command.reason);
  if (command instanceof UndoShot) return undoing(command);
  return async (ledger, frame) => playStep(frame, await stepOf(ledger, frame, command));
}

function undoing({ reason }: UndoShot): Decision {
  return (ledger, frame) => {
    const undone = undoShot(frame, reason);
    checkUndoAllowed(ledger, frame.finishedAt, reason);
    return undone;
  };
}

function correction({ frameId, step, remove = 1, insert: items = [], reason }: CorrectFrame): Decision {
  const commands = items.map((item, index) => parseInserted(item, index, frameId));
  return async (ledger, frame) => {
    const insert: Step[] = [];
    for (const command of commands) insert.push(await stepOf(ledger, frame, command));
    return correctFrame(frame, { step, remove, insert, reason });
  };
}

async function tellMatch(ledger: Ledger, before: Frame, { id, state: after }: Stream<Frame>): Promise<void> {
  if (!after.matchId || (statusOf(before) === statusOf(after) && winnerOf(before) === winnerOf(after)))
    return;
  const match = await ledger.get(matchAggregate, after.matchId);
  ledger.append(matchAggregate, match, frameChanged(match.state, id, after));
}
