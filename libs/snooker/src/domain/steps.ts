import type { BallOn, Colour } from './balls';
import type { Seat, Side } from './sides';

export type Shot =
  | { type: 'HitBall'; colour: Colour; attempt?: 'pot' | 'safety' }
  | { type: 'PotBall'; colour: Colour; count?: number }
  | { type: 'MissBall'; colour: Colour }
  | { type: 'InOff'; colour: Colour }
  | { type: 'PlayStroke'; firstHit: Colour | null; potted?: Colour[]; offTable?: Colour[]; inOff?: boolean };

/** One thing that happened at the table: a shot, or a call by a player or the referee. */
export type Step =
  | Shot
  | { type: 'Nominate'; colour: Colour }
  | { type: 'NominateFreeBall'; colour: Colour }
  | { type: 'CallFoul'; points: number; redsDown?: number; reason?: string }
  | { type: 'PlayAgain'; replace?: boolean }
  | { type: 'ChooseStriker'; side: Side; seat?: Seat }
  | { type: 'ConcedeFrame'; side: Side; seat?: Seat }
  | { type: 'AwardFrame'; side: Side; seat?: Seat; reason: string }
  | { type: 'RestartFrame'; reason?: string };

export interface Scoring {
  /** The side at the table before the step. */
  striker: Side;
  /** What the striker potted. */
  points: number;
  /** What the striker gave away. */
  penalty: number;
  /** The fair pots behind `points`. A free ball is given as the ball it stood for. */
  pots?: { colour: Colour; count: number };
}

/** What the next stroke is played from. */
export interface Position {
  atTable: Side;
  /** In doubles, which of the four. */
  seat?: Seat;
  ballOn: BallOn;
  redsLeft: number;
}

/** How a step was judged: what it scored, and then either where play goes on or who has won. */
export type Outcome = Scoring & ((Position & { blackRespotted?: true }) | { winner: Side });

/** The general form of every shot. */
export interface Stroke {
  /** The ball hit first or, when the cue ball hit nothing, the ball aimed at if that is known. */
  playedAt: Colour | null;
  madeContact: boolean;
  potted: Colour[];
  offTable: Colour[];
  inOff: boolean;
}

export function strokeOf(shot: Shot): Stroke {
  switch (shot.type) {
    case 'HitBall':
      return hit(shot.colour);
    case 'PotBall':
      return { ...hit(shot.colour), potted: Array<Colour>(shot.count ?? 1).fill(shot.colour) };
    case 'InOff':
      return { ...hit(shot.colour), inOff: true };
    case 'MissBall':
      return { ...hit(shot.colour), madeContact: false };
    case 'PlayStroke':
      return {
        playedAt: shot.firstHit,
        madeContact: shot.firstHit !== null,
        potted: shot.potted ?? [],
        offTable: shot.offTable ?? [],
        inOff: shot.inOff ?? false,
      };
  }
}

/** The ball that a step played at or named, if any. */
export function colourOf(step: Step): Colour | null {
  if (step.type === 'PlayStroke') return step.firstHit;
  return 'colour' in step ? step.colour : null;
}

function hit(ball: Colour): Stroke {
  return { playedAt: ball, madeContact: true, potted: [], offTable: [], inOff: false };
}
