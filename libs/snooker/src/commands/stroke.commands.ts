import type { AboutCommand } from '@scorebook/event-store';
import { Field, OptionalField, kinds } from '@scorebook/fields';
import type { Colour } from '../domain';
import { MOST_BALLS, colour, frameId } from './fields';
import { FrameCommand } from './frame.command';

export class HitBall extends FrameCommand {
  static readonly about: AboutCommand = {
    summary: 'Record a stroke that potted nothing',
    role: 'scorer',
    example: { frameId, colour: 'red', attempt: 'safety' },
  };

  @Field(colour, 'The ball hit first.')
  colour!: Colour;

  @OptionalField(kinds.oneOf(['pot', 'safety']), 'What the striker was trying, for the commentary.')
  attempt?: 'pot' | 'safety';
}

export class PotBall extends FrameCommand {
  static readonly about: AboutCommand = {
    summary: 'Record a pot',
    role: 'scorer',
    example: { frameId, colour: 'red' },
  };

  @Field(colour, 'The ball hit first and potted.')
  colour!: Colour;

  @OptionalField(kinds.wholeNumber(1, MOST_BALLS), 'How many reds went down; 1 by default.')
  count?: number;
}

export class MissBall extends FrameCommand {
  static readonly about: AboutCommand = {
    summary: 'Record a stroke that hit nothing',
    role: 'scorer',
    example: { frameId, colour: 'red' },
  };

  @Field(colour, 'The ball aimed at.')
  colour!: Colour;
}

export class InOff extends FrameCommand {
  static readonly about: AboutCommand = {
    summary: 'Record a stroke that potted only the cue ball',
    role: 'scorer',
    example: { frameId, colour: 'red' },
  };

  @Field(colour, 'The ball hit first.')
  colour!: Colour;
}

export class PlayStroke extends FrameCommand {
  static readonly about: AboutCommand = {
    summary: 'Record any stroke, ball by ball',
    role: 'scorer',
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
