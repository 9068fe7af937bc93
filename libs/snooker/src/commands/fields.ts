import { kinds } from '@scorebook/fields';
import { playerReference } from '@scorebook/players';
import { COLOURS } from '../domain';

export const FULL_SET_OF_REDS = 15;

export const colour = kinds.oneOf(COLOURS);
export const twoPlayers = kinds.listOf(playerReference, 2, 2);
export const reds = kinds.wholeNumber(1, FULL_SET_OF_REDS);
export const handicaps = kinds.listOf(kinds.wholeNumber(-500, 500), 2, 2);

/** More balls than the table holds is for the rules to refuse; this only keeps the count sane. */
export const MOST_BALLS = 99;

/** The ids in the commands' examples. */
export const frameId = '0e9d1c64-7b3a-4f52-8c17-2a6b5d4e9f30';
export const matchId = 'c41f8a07-3e65-4d29-b0a8-91d7e2c56b43';
