import { UNNUMBERED } from '@scorebook/contests';
import { type Kind, kinds } from '@scorebook/fields';
import { LONGEST_LANE, laneNamed } from '../domain/lane';
import { PERFECT_GAME } from '../domain/scorecard';

export const gameNumber = kinds.wholeNumber(0, UNNUMBERED - 1);

export const gameLane: Kind = { ...kinds.line(LONGEST_LANE), tidy: laneNamed };

export const gameScore = kinds.wholeNumber(0, PERFECT_GAME);

export const unfinishedLines = kinds.oneOf(['withdraw']);

/** The id in the commands' examples. */
export const gameId = '5b0c7a52-0d1e-4c58-9a41-6f2d8c3e7b10';
