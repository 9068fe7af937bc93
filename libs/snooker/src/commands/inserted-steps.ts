import type { CommandType } from '@scorebook/event-store';
import { kinds, parseInput } from '@scorebook/fields';
import { type FieldError, Refusal } from '@scorebook/refusal';
import type { Step } from '../domain';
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
import type { FrameCommand } from './frame.command';
import { HitBall, InOff, MissBall, PlayStroke, PotBall } from './strokes';

/** The commands that are steps of a frame. Each has the name and the fields of its `Step`. */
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

export const insertedStep = kinds.typedObject({
  type: 'object',
  required: ['type'],
  properties: { type: { type: 'string', enum: STEP_TYPES } },
  additionalProperties: true,
});

/** Checks a correction's step as the command that it names. */
export function parseInserted(item: object, index: number, frameId: string): FrameCommand {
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
