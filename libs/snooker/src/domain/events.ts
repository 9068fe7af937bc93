import type { EventTraits } from '@scorebook/event-store';
import type { LineUp, Pair, Seat, Side } from './sides';
import type { Outcome, Step } from './steps';
import type { WrittenFrame } from './written-result';

// These names and shapes are public and stay in the log for good. A change needs a new schema version.

const STEP_EVENTS = {
  HitBall: 'BallHit',
  PotBall: 'BallPotted',
  MissBall: 'BallMissed',
  InOff: 'CueBallPotted',
  PlayStroke: 'StrokePlayed',
  Nominate: 'ColourNominated',
  NominateFreeBall: 'FreeBallNominated',
  CallFoul: 'FoulCalled',
  PlayAgain: 'PlayAgainRequested',
  ChooseStriker: 'StrikerChosen',
  ConcedeFrame: 'FrameConceded',
  AwardFrame: 'FrameAwarded',
  RestartFrame: 'FrameRestarted',
} as const;

/** A step's own fields, and how it was judged. */
export type StepEvent = {
  [S in Step as S['type']]: {
    type: (typeof STEP_EVENTS)[S['type']];
    data: Omit<S, 'type'> & { outcome: Outcome };
  };
}[Step['type']];

export interface FrameHeading extends LineUp {
  matchId: string | null;
}

export interface FrameStarted {
  type: 'FrameStarted';
  data: FrameHeading & { reds: number; handicaps: Pair<number>; breaker: Side; seat?: Seat };
}

export interface FrameResultRecorded {
  type: 'FrameResultRecorded';
  data: FrameHeading & WrittenFrame;
}

export interface FrameCorrected {
  type: 'FrameCorrected';
  data: {
    step: number;
    remove: number;
    insert: StepEvent[];
    /** Every later step, by its new number. */
    rejudged: { step: number; outcome: Outcome }[];
    reason: string;
  };
}

export interface FrameAmended {
  type: 'FrameAmended';
  data: LineUp & {
    /** Given when play began otherwise than recorded: on other handicaps, or as doubles. */
    rejudged?: { handicaps: Pair<number>; seat?: Seat; outcomes: Outcome[] };
    reason: string;
  };
}

export type FrameEvent =
  | FrameStarted
  | FrameResultRecorded
  | StepEvent
  | { type: 'ShotUndone'; data: { step: number; reason?: string } }
  | FrameCorrected
  | FrameAmended
  | { type: 'FrameVoided'; data: { reason: string } }
  | { type: 'FrameRestored'; data: LineUp & { reason: string } };

export const FRAME_EVENTS: Record<FrameEvent['type'], EventTraits> = {
  FrameStarted: {},
  FrameResultRecorded: {},
  BallHit: { step: true },
  BallPotted: { step: true },
  BallMissed: { step: true },
  CueBallPotted: { step: true },
  StrokePlayed: { step: true },
  ColourNominated: { step: true },
  FreeBallNominated: { step: true },
  FoulCalled: { step: true, freeText: ['reason'] },
  PlayAgainRequested: { step: true },
  StrikerChosen: { step: true },
  FrameConceded: { step: true },
  FrameAwarded: { step: true, freeText: ['reason'] },
  FrameRestarted: { step: true, freeText: ['reason'] },
  ShotUndone: { corrects: true, freeText: ['reason'] },
  FrameCorrected: { corrects: true, freeText: ['reason'] },
  FrameAmended: { corrects: true, freeText: ['reason'] },
  FrameVoided: { corrects: true, freeText: ['reason'] },
  FrameRestored: { corrects: true, freeText: ['reason'] },
};

type FieldOf<S> = S extends unknown ? Exclude<keyof S, 'type'> : never;

/** Only these reach the log, so a name or an id that came with the command cannot. */
const STEP_FIELDS: Record<FieldOf<Step>, true> = {
  colour: true,
  attempt: true,
  count: true,
  firstHit: true,
  potted: true,
  offTable: true,
  inOff: true,
  points: true,
  redsDown: true,
  replace: true,
  side: true,
  seat: true,
  reason: true,
};

const STEP_TYPES = Object.fromEntries(Object.entries(STEP_EVENTS).map(([step, event]) => [event, step]));

export function eventOf(step: Step, outcome: Outcome): StepEvent {
  const data: Record<string, unknown> = {};
  for (const [field, value] of Object.entries(step))
    if (Object.hasOwn(STEP_FIELDS, field) && value !== undefined) data[field] = value;
  data.outcome = outcome;
  return { type: STEP_EVENTS[step.type], data } as StepEvent;
}

export function stepOf({ type, data }: StepEvent): { step: Step; outcome: Outcome } {
  const { outcome, ...fields } = data;
  return { step: { type: STEP_TYPES[type], ...fields } as Step, outcome };
}
