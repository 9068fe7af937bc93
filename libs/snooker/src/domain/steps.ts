import type { BallOn, Colour } from './balls';
import type { Side } from './sides';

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
  | { type: 'ChooseStriker'; side: Side }
  | { type: 'ConcedeFrame'; side: Side }
  | { type: 'AwardFrame'; side: Side; reason: string }
  | { type: 'RestartFrame'; reason?: string };

export interface Scoring {
  /** Who was at the table before the step. */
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
  ballOn: BallOn;
  redsLeft: number;
}

/** How a step was judged: what it scored, and then either where play goes on or who has won. */
export type Outcome = Scoring & ((Position & { blackRespotted?: true }) | { winner: Side });
