import { type AboutCommand, Command, VersionedCommand } from '@scorebook/event-store';
import { Field, OptionalField, kinds } from '@scorebook/fields';
import { LIMITS } from '@scorebook/refusal';
import type { Pair } from '../domain';
import { handicaps, matchId, reds, twoPlayers } from './fields';

const writtenFrames = kinds.textThat(
  'text without control characters',
  {},
  (text) => !/[^\P{Cc}\t\r\n]|\p{Cs}/u.test(text),
);

export class StartMatch extends Command {
  static readonly about: AboutCommand = {
    summary: 'Start a match',
    role: 'scorer',
    example: { matchId, players: ['Ann', 'Bob'], bestOf: 5 },
  };

  @OptionalField(kinds.id, 'An id of your choosing.')
  matchId?: string;

  @Field(twoPlayers, 'Names or ids; the first breaks off in the first frame.')
  players!: Pair<string>;

  @Field(kinds.wholeNumber(1, LIMITS.framesInMatch), 'The most frames to be played.')
  bestOf!: number;

  @OptionalField(kinds.flag, 'Plays every frame, even once the match is won.')
  playAll?: boolean;

  @OptionalField(kinds.date, 'The day played; today by default.')
  playedOn?: string;

  @OptionalField(reds, 'How many reds; 15 by default.')
  reds?: number;

  @OptionalField(handicaps, "Each player's starting score, which may be negative.")
  handicaps?: Pair<number>;
}

export class RecordMatchResult extends Command {
  static readonly about: AboutCommand = {
    summary: 'Record a match that was only written down',
    role: 'scorer',
    example: { players: ['Ann', 'Bob'], frames: '104(104)-0; 21-101(88); 66-62' },
  };

  @OptionalField(kinds.id, 'An id of your choosing.')
  matchId?: string;

  @Field(twoPlayers, 'Names or ids, in the order of the scores.')
  players!: Pair<string>;

  @OptionalField(kinds.date, 'The day played; today by default.')
  playedOn?: string;

  @Field(writtenFrames, "Each frame's score, with any breaks in brackets.")
  frames!: string;

  @OptionalField(handicaps, 'The starting scores, which the written scores include.')
  handicaps?: Pair<number>;
}

export class VoidMatch extends VersionedCommand {
  static readonly about: AboutCommand = {
    summary: 'Take a match and all its frames out of every figure',
    role: 'admin',
    example: { matchId, reason: 'Entered twice' },
  };

  @Field(kinds.id, 'The match.')
  matchId!: string;

  @Field(kinds.reason, 'Why.')
  reason!: string;
}
