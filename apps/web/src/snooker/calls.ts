import type { Colour, Typed } from '../api/types';
import { COLOURS } from './ball';

export type Call = Typed<
  | 'PotBall'
  | 'HitBall'
  | 'MissBall'
  | 'InOff'
  | 'PlayStroke'
  | 'Nominate'
  | 'NominateFreeBall'
  | 'CallFoul'
  | 'PlayAgain'
  | 'ChooseStriker'
  | 'ConcedeFrame'
  | 'AwardFrame'
  | 'RestartFrame'
  | 'UndoShot',
  'frameId'
>;

export type MakeCall = (label: string, call: Call) => void;

/** A fair stroke that pots nothing. Saying which kind it was is optional, and gives a player's pot success. */
export const NO_POTS = {
  noPot: { label: 'No pot', key: 'n', attempt: undefined },
  safety: { label: 'Safety', key: 's', attempt: 'safety' },
  missedPot: { label: 'Missed pot', key: 'p', attempt: 'pot' },
} as const;

/** What CallFoul's `points` may be. */
export const PENALTIES = [4, 5, 6, 7];

export interface Offer {
  pot: Colour[];
  /** The balls that it would be a foul to hit first. */
  notOn: Colour[];
  nominate: Colour[];
  freeBall: Colour[];
  playAgain: boolean;
  chooseStriker: boolean;
  penalties: number[];
}

/** For when the table is not known. Scorebook judges each call when it arrives. */
export const EVERYTHING: Offer = {
  pot: COLOURS,
  notOn: COLOURS,
  nominate: COLOURS,
  freeBall: COLOURS,
  playAgain: true,
  chooseStriker: true,
  penalties: PENALTIES,
};
