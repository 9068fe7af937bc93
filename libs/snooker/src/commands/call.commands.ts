import type { AboutCommand } from '@scorebook/event-store';
import { Field, OptionalField, kinds } from '@scorebook/fields';
import { playerReference } from '@scorebook/players';
import type { Colour } from '../domain';
import { MOST_BALLS, colour, frameId } from './fields';
import { FrameCommand } from './frame.command';

export class Nominate extends FrameCommand {
  static readonly about: AboutCommand = {
    summary: 'Nominate the colour after a red',
    role: 'scorer',
    example: { frameId, colour: 'black' },
  };

  @Field(colour, 'The colour.')
  colour!: Colour;
}

export class NominateFreeBall extends FrameCommand {
  static readonly about: AboutCommand = {
    summary: 'Nominate a free ball after a foul',
    role: 'scorer',
    example: { frameId, colour: 'green' },
  };

  @Field(colour, 'The colour that stands for the ball on.')
  colour!: Colour;
}

export class CallFoul extends FrameCommand {
  static readonly about: AboutCommand = {
    summary: "Record any other foul, at the referee's value",
    role: 'scorer',
    example: { frameId, points: 5, reason: 'Touched the blue' },
  };

  @Field(kinds.wholeNumber(4, 7), 'The penalty.')
  points!: number;

  @OptionalField(kinds.wholeNumber(0, MOST_BALLS), 'How many reds left the table.')
  redsDown?: number;

  @OptionalField(kinds.reason, 'What the foul was.')
  reason?: string;
}

export class PlayAgain extends FrameCommand {
  static readonly about: AboutCommand = {
    summary: 'Ask the offender to play again',
    role: 'scorer',
    example: { frameId, replace: true },
  };

  @OptionalField(kinds.flag, 'Foul and a miss: the balls go back to where they were.')
  replace?: boolean;
}

export class ChooseStriker extends FrameCommand {
  static readonly about: AboutCommand = {
    summary: 'Record the toss for a re-spotted black',
    role: 'scorer',
    example: { frameId, player: 'Ann' },
  };

  @Field(playerReference, 'Who plays first.')
  player!: string;
}

export class ConcedeFrame extends FrameCommand {
  static readonly about: AboutCommand = {
    summary: 'Concede the frame',
    role: 'scorer',
    example: { frameId, player: 'Bob' },
  };

  @Field(playerReference, 'Who loses.')
  player!: string;
}

export class AwardFrame extends FrameCommand {
  static readonly about: AboutCommand = {
    summary: 'Award the frame to a player',
    role: 'scorer',
    example: { frameId, player: 'Ann', reason: 'Three misses' },
  };

  @Field(playerReference, 'Who wins.')
  player!: string;

  @Field(kinds.reason, 'Why.')
  reason!: string;
}

export class RestartFrame extends FrameCommand {
  static readonly about: AboutCommand = {
    summary: 'Re-rack: start the frame again',
    role: 'scorer',
    example: { frameId, reason: 'Stalemate' },
  };

  @OptionalField(kinds.reason, 'Why.')
  reason?: string;
}
