import type { Stamp } from '@scorebook/event-store';
import type { Card } from './card';
import type { Ball } from './scorecard';

/** Whose ball came at one place in the order of play. The ball itself is on their card. */
export interface Delivery {
  seat: number;
  stamp: Stamp;
  /** The stamp is a correction's, so it does not tell when the ball was bowled. */
  isCorrected?: true;
}

/** A bowler's coming or going, in a game that is bowled live. */
export interface Move {
  seat: number;
  kind: 'joined' | 'withdrew' | 'came back';
  position: number;
}

/** How many balls came before it. */
export function ballsBefore({ position }: Move, deliveries: readonly Delivery[]): number {
  const next = deliveries.findIndex(({ stamp, isCorrected }) => !isCorrected && stamp.position > position);
  return next < 0 ? deliveries.length : next;
}

/** A file does not say who bowled when, so its players take a frame each in turn. */
export function inTurn(cards: readonly Card[], stamp: Stamp): Delivery[] {
  const byFrame: Delivery[][] = [];
  cards.forEach((card, seat) => {
    const delivery = { seat, stamp };
    for (const { frame } of card.balls) (byFrame[frame - 1] ??= []).push(delivery);
  });
  return ([] as Delivery[]).concat(...byFrame);
}

/**
 * The order of play once a bowler's balls are corrected. Each frame takes the old one's place, and an unchanged ball
 * keeps its stamp.
 */
export function reordered(
  deliveries: readonly Delivery[],
  correction: Delivery,
  before: readonly Ball[],
  after: readonly Ball[],
): Delivery[] {
  let index = 0;
  const inPlace = deliveries.flatMap((delivery) => {
    const old = delivery.seat === correction.seat ? before[index++] : undefined;
    if (!old) return [delivery];
    const endsFrame = before[index]?.frame !== old.frame;
    return after
      .filter(
        ({ frame, roll }) => frame === old.frame && (roll === old.roll || (endsFrame && roll > old.roll)),
      )
      .map((ball) => (isSameBall(ball, old) ? delivery : correction));
  });
  const lastFrame = before.at(-1)?.frame ?? 0;
  return [...inPlace, ...after.filter(({ frame }) => frame > lastFrame).map(() => correction)];
}

const isSameBall = (one: Ball, other: Ball): boolean =>
  one.roll === other.roll && one.pins === other.pins && !one.foul === !other.foul;
