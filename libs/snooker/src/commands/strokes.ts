import { Injectable } from '@nestjs/common';
import { CommandHandler } from '@nestjs/cqrs';
import { type AboutCommand, Handler, type Records, type UnitOfWork, type Work } from '@scorebook/event-store';
import { Field, OptionalField, kinds } from '@scorebook/fields';
import { seatOf } from '@scorebook/players';
import { type Colour, type Frame, type Seat, type Step, everyoneIn, playStep, sideOf } from '../domain';
import { FrameAnswerView } from '../queries/frame.view';
import { MOST_BALLS, colour, frameId } from './fields';
import { FrameCommand, changeFrame } from './frame.command';

/** The strokes and calls differ only in their fields, so their handlers are all this one. */
@Injectable()
export abstract class StepHandler extends Handler {
  prepare(command: FrameCommand): Work<object, FrameAnswerView> {
    const play = async (frame: Frame, unit: UnitOfWork) =>
      playStep(frame, await stepOf(unit, frame, command));
    return changeFrame(command, play);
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

export class HitBall extends FrameCommand<HitBall> {
  static readonly about: AboutCommand = {
    summary: 'Record a stroke that potted nothing',
    role: 'scorer',
    answer: FrameAnswerView,
    example: { frameId, colour: 'red', attempt: 'safety' },
  };

  @Field(colour, 'The ball hit first.')
  colour!: Colour;

  @OptionalField(
    kinds.oneOf(['pot', 'safety']),
    'What the striker was trying, for the commentary and their pot success.',
  )
  attempt?: 'pot' | 'safety';
}

@CommandHandler(HitBall)
class HitBallHandler extends StepHandler {}

export class PotBall extends FrameCommand<PotBall> {
  static readonly about: AboutCommand = {
    summary: 'Record a pot',
    role: 'scorer',
    answer: FrameAnswerView,
    example: { frameId, colour: 'red' },
  };

  @Field(colour, 'The ball hit first and potted.')
  colour!: Colour;

  @OptionalField(kinds.wholeNumber(1, MOST_BALLS), 'How many reds went down; 1 by default.')
  count?: number;
}

@CommandHandler(PotBall)
class PotBallHandler extends StepHandler {}

export class MissBall extends FrameCommand<MissBall> {
  static readonly about: AboutCommand = {
    summary: 'Record a stroke that hit nothing',
    role: 'scorer',
    answer: FrameAnswerView,
    example: { frameId, colour: 'red' },
  };

  @Field(colour, 'The ball aimed at.')
  colour!: Colour;
}

@CommandHandler(MissBall)
class MissBallHandler extends StepHandler {}

export class InOff extends FrameCommand<InOff> {
  static readonly about: AboutCommand = {
    summary: 'Record a stroke that potted only the cue ball',
    role: 'scorer',
    answer: FrameAnswerView,
    example: { frameId, colour: 'red' },
  };

  @Field(colour, 'The ball hit first.')
  colour!: Colour;
}

@CommandHandler(InOff)
class InOffHandler extends StepHandler {}

export class PlayStroke extends FrameCommand<PlayStroke> {
  static readonly about: AboutCommand = {
    summary: 'Record any stroke, ball by ball',
    role: 'scorer',
    answer: FrameAnswerView,
    example: { frameId, firstHit: 'red', potted: ['red', 'pink'] },
  };

  @Field(kinds.orNull(colour), 'The ball hit first, or null if none was.')
  firstHit!: Colour | null;

  @OptionalField(kinds.listOf(colour, 0, MOST_BALLS), 'Each object ball potted.')
  potted?: Colour[];

  @OptionalField(kinds.listOf(colour, 0, MOST_BALLS), 'Each object ball forced off the table.')
  offTable?: Colour[];

  @OptionalField(kinds.flag, 'The cue ball was potted or left the table.')
  inOff?: boolean;
}

@CommandHandler(PlayStroke)
class PlayStrokeHandler extends StepHandler {}

export const STROKE_HANDLERS = [
  HitBallHandler,
  PotBallHandler,
  MissBallHandler,
  InOffHandler,
  PlayStrokeHandler,
];
