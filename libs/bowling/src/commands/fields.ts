import { UNNUMBERED } from '@scorebook/contests';
import { kinds } from '@scorebook/fields';

export const gameNumber = kinds.wholeNumber(0, UNNUMBERED - 1);

/** The id in the commands' examples. */
export const gameId = '5b0c7a52-0d1e-4c58-9a41-6f2d8c3e7b10';
