import { type AboutCommand, Command, VersionedCommand } from '@scorebook/event-store';
import { Field, OptionalField, kinds } from '@scorebook/fields';
import { UNNUMBERED, playerReference } from '@scorebook/players';
import { LIMITS } from '@scorebook/refusal';
import { FRAMES } from '../domain/scorecard';

const gameId = '5b0c7a52-0d1e-4c58-9a41-6f2d8c3e7b10';

export const gameNumber = kinds.wholeNumber(0, UNNUMBERED - 1);

export class StartGame extends Command {
  static readonly about: AboutCommand = {
    summary: 'Start a game',
    role: 'scorer',
    example: { gameId, players: ['Ann', 'Bob'] },
  };

  @OptionalField(kinds.id, 'An id of your choosing.')
  gameId?: string;

  @Field(
    kinds.listOf(playerReference, 1),
    `Names or ids, in the order of play; at most ${LIMITS.playersInGame}.`,
  )
  players!: string[];

  @OptionalField(kinds.date, 'The day played; today by default.')
  playedOn?: string;

  @OptionalField(gameNumber, "The game's number on that day. No two games may share both.")
  number?: number;
}

export abstract class GameCommand extends VersionedCommand {
  @Field(kinds.id, 'The game.')
  gameId!: string;
}

export class RollBall extends GameCommand {
  static readonly about: AboutCommand = {
    summary: 'Record one roll',
    role: 'scorer',
    example: { gameId, pins: 7 },
  };

  @Field(kinds.wholeNumber(0), 'The pins that this ball knocked down.')
  pins!: number;

  @OptionalField(playerReference, 'Who bowled it, if not the player on the lane.')
  player?: string;

  @OptionalField(kinds.wholeNumber(1, FRAMES), 'Refuses the roll unless this frame is due.')
  frame?: number;

  @OptionalField(kinds.wholeNumber(1, 3), 'Refuses the roll unless this ball of the frame is due.')
  roll?: number;

  @OptionalField(kinds.flag, 'A foul counts 0, whatever fell.')
  foul?: boolean;
}

export class UndoRoll extends GameCommand {
  static readonly about: AboutCommand = {
    summary: 'Take back the latest roll',
    role: 'scorer',
    example: { gameId },
  };

  @OptionalField(kinds.reason, 'Why. From 15 minutes after the finish it is needed, and so is an admin key.')
  reason?: string;
}

export class CorrectGame extends GameCommand {
  static readonly about: AboutCommand = {
    summary: "Replace one player's rolls",
    role: 'admin',
    example: { gameId, player: 'Ann', rolls: [10, 7, 3], reason: 'The pinsetter missed a strike' },
  };

  @Field(playerReference, 'A name or id.')
  player!: string;

  @Field(
    kinds.listOf(kinds.wholeNumber(0), 0, 100),
    'The pins of every roll. In a finished game, a whole game.',
  )
  rolls!: number[];

  @Field(kinds.reason, 'Why.')
  reason!: string;
}

export class VoidGame extends GameCommand {
  static readonly about: AboutCommand = {
    summary: 'Take a game out of every figure',
    role: 'admin',
    example: { gameId, reason: 'Practice' },
  };

  @Field(kinds.reason, 'Why.')
  reason!: string;
}
