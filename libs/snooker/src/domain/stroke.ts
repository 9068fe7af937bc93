import { type Colour, MINIMUM_PENALTY, valueOf } from './balls';
import type { Shot } from './steps';
import { knownBallOn, type Table } from './table';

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

function hit(ball: Colour): Stroke {
  return { playedAt: ball, madeContact: true, potted: [], offTable: [], inOff: false };
}

export function ballsMoved(stroke: Stroke): Colour[] {
  return [...stroke.potted, ...stroke.offTable];
}

export function ballsConcerned(stroke: Stroke): Colour[] {
  return stroke.playedAt ? [stroke.playedAt, ...ballsMoved(stroke)] : ballsMoved(stroke);
}

/** Without a nomination, the colour played at is taken as nominated. Null if no colour was. */
export function ballOnFor(table: Table, playedAt: Colour | null): Colour | null {
  return knownBallOn(table) ?? (playedAt === 'red' ? null : playedAt);
}

export function mayHitFirst(table: Table, ball: Colour | null): boolean {
  return ball !== null && ball === (table.freeBall ?? ballOnFor(table, ball));
}

export function isFair(table: Table, stroke: Stroke): boolean {
  const ballOn = ballOnFor(table, stroke.playedAt);
  return (
    stroke.madeContact &&
    mayHitFirst(table, stroke.playedAt) &&
    stroke.potted.every((ball) => ball === ballOn || ball === table.freeBall) &&
    stroke.offTable.length === 0 &&
    !stroke.inOff
  );
}

/** Several fouls in one stroke cost only the highest of them. A free ball is worth the ball on. */
export function penaltyFor(table: Table, stroke: Stroke): number {
  const ballOn = ballOnFor(table, stroke.playedAt) ?? 'black';
  const others = ballsConcerned(stroke).filter((ball) => ball !== table.freeBall);
  return Math.max(MINIMUM_PENALTY, valueOf(ballOn), ...others.map(valueOf));
}
