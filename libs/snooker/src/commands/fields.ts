import { Field, kinds } from '@scorebook/fields';
import { playerReference } from '@scorebook/players';
import { LIMITS } from '@scorebook/refusal';
import { COLOURS } from '../domain';

export const FULL_SET_OF_REDS = 15;

/** More balls than the table holds is for the rules to refuse; this only keeps the count sane. */
export const MOST_BALLS = 99;
const MOST_BREAKS = 1_000;

export const colour = kinds.oneOf(COLOURS);
export const twoPlayers = kinds.listOf(playerReference, 2, 2);
export const reds = kinds.wholeNumber(1, FULL_SET_OF_REDS);
export const handicaps = kinds.listOf(kinds.wholeNumber(-500, 500), 2, 2);
export const bestOf = kinds.wholeNumber(1, LIMITS.framesInMatch);
export const framesWon = kinds.listOf(kinds.wholeNumber(0, LIMITS.framesInMatch), 2, 2);

export const writtenFrames = kinds.textThat(
  'text without control characters',
  {},
  (text) => !/[^\P{Cc}\t\r\n]|\p{Cs}/u.test(text),
);

export class NamedBreak {
  @Field(playerReference, 'Who made it.')
  player!: string;

  @Field(kinds.wholeNumber(1), 'Its size.')
  points!: number;
}

export const breaks = kinds.listOf(kinds.objectOf(NamedBreak), 0, MOST_BREAKS);

/** The ids in the commands' examples. */
export const frameId = '0e9d1c64-7b3a-4f52-8c17-2a6b5d4e9f30';
export const matchId = 'c41f8a07-3e65-4d29-b0a8-91d7e2c56b43';
