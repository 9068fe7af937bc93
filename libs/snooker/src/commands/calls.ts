import { CommandHandler } from '@nestjs/cqrs';
import type { AboutCommand } from '@scorebook/event-store';
import { Field, OptionalField, kinds } from '@scorebook/fields';
import { playerReference } from '@scorebook/players';
import type { Colour } from '../domain';
import { FrameAnswerView } from '../queries/frame.view';
import { MOST_BALLS, colour, frameId } from './fields';
import { FrameCommand } from './frame.command';
import { StepHandler } from './strokes';

export class Nominate extends FrameCommand<Nominate> {
  static readonly about: AboutCommand = {
    summary: 'Nominate the colour after a red',
    role: 'scorer',
    answer: FrameAnswerView,
    example: { frameId, colour: 'black' },
  };

  @Field(colour, 'The colour.')
  colour!: Colour;
}

@CommandHandler(Nominate)
class NominateHandler extends StepHandler {}

export class NominateFreeBall extends FrameCommand<NominateFreeBall> {
  static readonly about: AboutCommand = {
    summary: 'Nominate a free ball after a foul',
    role: 'scorer',
    answer: FrameAnswerView,
    example: { frameId, colour: 'green' },
  };

  @Field(colour, 'The colour that stands for the ball on.')
  colour!: Colour;
}

@CommandHandler(NominateFreeBall)
class NominateFreeBallHandler extends StepHandler {}

export class CallFoul extends FrameCommand<CallFoul> {
  static readonly about: AboutCommand = {
    summary: "Record any other foul, at the referee's value",
    role: 'scorer',
    answer: FrameAnswerView,
    example: { frameId, points: 5, reason: 'Touched the blue' },
  };

  @Field(kinds.wholeNumber(4, 7), 'The penalty.')
  points!: number;

  @OptionalField(kinds.wholeNumber(0, MOST_BALLS), 'How many reds left the table.')
  redsDown?: number;

  @OptionalField(kinds.reason, 'What the foul was.')
  reason?: string;
}

@CommandHandler(CallFoul)
class CallFoulHandler extends StepHandler {}

export class PlayAgain extends FrameCommand<PlayAgain> {
  static readonly about: AboutCommand = {
    summary: 'Ask the offender to play again',
    role: 'scorer',
    answer: FrameAnswerView,
    example: { frameId, replace: true },
  };

  @OptionalField(kinds.flag, 'Foul and a miss: the balls go back to where they were.')
  replace?: boolean;
}

@CommandHandler(PlayAgain)
class PlayAgainHandler extends StepHandler {}

export class ChooseStriker extends FrameCommand<ChooseStriker> {
  static readonly about: AboutCommand = {
    summary: 'Record the toss for a re-spotted black',
    role: 'scorer',
    answer: FrameAnswerView,
    example: { frameId, player: 'Ann' },
  };

  @Field(playerReference, 'Who plays first.')
  player!: string;
}

@CommandHandler(ChooseStriker)
class ChooseStrikerHandler extends StepHandler {}

export class ConcedeFrame extends FrameCommand<ConcedeFrame> {
  static readonly about: AboutCommand = {
    summary: 'Concede the frame',
    role: 'scorer',
    answer: FrameAnswerView,
    example: { frameId, player: 'Bob' },
  };

  @Field(playerReference, 'Who loses.')
  player!: string;
}

@CommandHandler(ConcedeFrame)
class ConcedeFrameHandler extends StepHandler {}

export class AwardFrame extends FrameCommand<AwardFrame> {
  static readonly about: AboutCommand = {
    summary: 'Award the frame to a player',
    role: 'scorer',
    answer: FrameAnswerView,
    example: { frameId, player: 'Ann', reason: 'Three misses' },
  };

  @Field(playerReference, 'Who wins.')
  player!: string;

  @Field(kinds.reason, 'Why.')
  reason!: string;
}

@CommandHandler(AwardFrame)
class AwardFrameHandler extends StepHandler {}

export class RestartFrame extends FrameCommand<RestartFrame> {
  static readonly about: AboutCommand = {
    summary: 'Re-rack: start the frame again',
    role: 'scorer',
    answer: FrameAnswerView,
    example: { frameId, reason: 'Stalemate' },
  };

  @OptionalField(kinds.reason, 'Why.')
  reason?: string;
}

@CommandHandler(RestartFrame)
class RestartFrameHandler extends StepHandler {}

export const CALL_HANDLERS = [
  NominateHandler,
  NominateFreeBallHandler,
  CallFoulHandler,
  PlayAgainHandler,
  ChooseStrikerHandler,
  ConcedeFrameHandler,
  AwardFrameHandler,
  RestartFrameHandler,
];
