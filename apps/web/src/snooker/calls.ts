import { sideOf } from '@snooker/sides';
import type { Step } from '@snooker/steps';
import type { Colour, Frame, Typed } from '../api/types';
import { COLOURS, coloursAmong } from './ball';
import { seatOf } from './sides';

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

/** What a correction can insert. */
export type StepCall = Exclude<Call, { type: 'UndoShot' }>;

/** A call as snooker's rules take it. */
export function stepOf(frame: Frame, call: StepCall): Step {
  const seat = seatOf(frame, 'player' in call ? call.player : null);
  return { ...call, seat, side: sideOf(seat) } as Step;
}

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

export const offerIn = ({ choices, ballsLeft }: Frame): Offer => ({
  ...choices,
  pot: coloursAmong(choices.pot),
  notOn: coloursAmong(ballsLeft.filter((ball) => !choices.pot.includes(ball))),
  nominate: coloursAmong(choices.nominate),
  freeBall: coloursAmong(choices.freeBall),
  penalties: PENALTIES.filter((points) => points >= (choices.lowestFoul ?? Infinity)),
});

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
