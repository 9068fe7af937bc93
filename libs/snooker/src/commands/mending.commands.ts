import type { AboutCommand } from '@scorebook/event-store';
import { Field, OptionalField, kinds } from '@scorebook/fields';
import { LIMITS } from '@scorebook/refusal';
import { frameId } from './fields';
import { FrameCommand } from './frame.command';
import { insertedStep } from './steps';

export class UndoShot extends FrameCommand {
  static readonly about: AboutCommand = {
    summary: 'Take back the last step',
    role: 'scorer',
    example: { frameId },
  };

  @OptionalField(kinds.reason, 'Why. From 15 minutes after the finish it is needed, and so is an admin key.')
  reason?: string;
}

export class CorrectFrame extends FrameCommand {
  static readonly about: AboutCommand = {
    summary: 'Remove and insert steps, and judge the rest again',
    role: 'admin',
    example: { frameId, step: 2, insert: [{ type: 'PotBall', colour: 'blue' }], reason: 'It was the blue' },
  };

  @Field(kinds.wholeNumber(1), 'The first step to change, from 1.')
  step!: number;

  @OptionalField(kinds.wholeNumber(0), 'How many steps to remove; 1 by default.')
  remove?: number;

  @OptionalField(
    kinds.listOf(insertedStep, 0, LIMITS.eventsInFrameOrGame),
    'The steps to put there: commands with their `type`, and no `frameId`.',
  )
  insert?: object[];

  @Field(kinds.reason, 'Why.')
  reason!: string;
}

export class VoidFrame extends FrameCommand {
  static readonly about: AboutCommand = {
    summary: 'Take a frame out of every figure',
    role: 'admin',
    example: { frameId, reason: 'Practice' },
  };

  @Field(kinds.reason, 'Why.')
  reason!: string;
}
