import { CommandHandler } from '@nestjs/cqrs';
import {
  type AboutCommand,
  type CommandType,
  Handler,
  type UnitOfWork,
  type Work,
} from '@scorebook/event-store';
import { Field, OptionalField, kinds, parseInput } from '@scorebook/fields';
import { type FieldError, LIMITS, Refusal } from '@scorebook/refusal';
import { correctFrame, type Frame, type Step } from '../domain';
import { FrameAnswerView } from '../queries/frame.view';
import {
  AwardFrame,
  CallFoul,
  ChooseStriker,
  ConcedeFrame,
  Nominate,
  NominateFreeBall,
  PlayAgain,
  RestartFrame,
} from './calls';
import { changeFrame, FrameCommand } from './frame.command';
import { frameId } from './fields';
import { HitBall, InOff, MissBall, PlayStroke, PotBall, stepOf } from './strokes';

const STEP_COMMANDS = {
  HitBall,
  PotBall,
  MissBall,
  InOff,
  Nominate,
  NominateFreeBall,
  PlayStroke,
  CallFoul,
  PlayAgain,
  ChooseStriker,
  ConcedeFrame,
  AwardFrame,
  RestartFrame,
} satisfies Record<Step['type'], CommandType>;

const STEP_TYPES = Object.keys(STEP_COMMANDS);
const NOT_FOR_A_STEP = ['commandId', 'expectedVersion', 'occurredAt'];

const insertedStep = kinds.typedObject({
  type: 'object',
  required: ['type'],
  properties: { type: { type: 'string', enum: STEP_TYPES } },
  additionalProperties: true,
});

export class CorrectFrame extends FrameCommand<CorrectFrame> {
  static readonly about: AboutCommand = {
    summary: 'Remove and insert steps, and judge the rest again',
    role: 'admin',
    answer: FrameAnswerView,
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

@CommandHandler(CorrectFrame)
export class CorrectFrameHandler extends Handler {
  prepare(command: CorrectFrame): Work<object, FrameAnswerView> {
    const { step, remove = 1, reason } = command;
    const inserted = (command.insert ?? []).map((item, index) => parseInserted(item, index, command.frameId));
    const correct = async (frame: Frame, unit: UnitOfWork) => {
      const insert: Step[] = [];
      for (const each of inserted) insert.push(await stepOf(unit, frame, each));
      return correctFrame(frame, { step, remove, insert, reason });
    };
    return changeFrame(command, correct);
  }
}

/** Checks a correction's step as the command that it names. */
function parseInserted(item: object, index: number, frameId: string): FrameCommand {
  const { type, ...fields } = { frameId, ...item } as Record<string, unknown>;
  const refusal = (...errors: FieldError[]) =>
    Refusal.malformed(
      ...errors.map(({ field, message }) => ({
        field: `insert[${index}].${field}`,
        message: `insert[${index}]: ${message}`,
      })),
    );
  if (typeof type !== 'string' || !STEP_TYPES.includes(type))
    throw refusal({ field: 'type', message: `type must be one of ${STEP_TYPES.join(', ')}.` });
  const stray = NOT_FOR_A_STEP.find((field) => field in fields);
  if (stray) throw refusal({ field: stray, message: `${stray} belongs to the correction, not to a step.` });

  let command: FrameCommand;
  try {
    command = parseInput<FrameCommand>(STEP_COMMANDS[type as Step['type']], fields);
  } catch (error) {
    throw error instanceof Refusal ? refusal(...(error.particulars.errors as FieldError[])) : error;
  }
  if (command.frameId !== frameId) throw refusal({ field: 'frameId', message: 'frameId is another frame.' });
  return command;
}
