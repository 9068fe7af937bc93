import type { Colour, Frame, Typed } from '../api/types';
import { COLOURS, coloursAmong } from './ball';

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

export function offerFor({ choices, ballsLeft }: Frame): Offer {
  return {
    ...choices,
    pot: coloursAmong(choices.pot),
    notOn: coloursAmong(ballsLeft).filter((ball) => !choices.pot.includes(ball)),
    nominate: coloursAmong(choices.nominate),
    freeBall: coloursAmong(choices.freeBall),
    penalties: PENALTIES.filter((points) => points >= (choices.lowestFoul ?? Infinity)),
  };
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
