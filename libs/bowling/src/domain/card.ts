import { type Roll, type Scorecard, scorecardOf, totalOf } from './scorecard';

/** What is known of one bowler's game: their rolls, or else only their total. */
export interface Card extends Scorecard {
  /** Only where there are no rolls. */
  total?: number;
  /** They left before their last ball. */
  withdrawn?: boolean;
}

/** A card as an event holds it. `fouls` lists the rolls that were fouls, counting from 1. */
export interface Line {
  playerId: string;
  rolls: number[];
  fouls?: number[];
  total?: number;
  withdrawn?: true;
}

export function cardOf(known: { rolls: readonly Roll[]; total?: number; withdrawn?: boolean }): Card {
  const { rolls, total, withdrawn } = known;
  if (total !== undefined) return { balls: [], due: null, total };
  return withdrawn ? { ...scorecardOf(rolls), withdrawn } : scorecardOf(rolls);
}

export function cardOn({ rolls, fouls, total, withdrawn }: Omit<Line, 'playerId'>): Card {
  const marked = rolls.map((pins, index) => ({ pins, foul: fouls?.includes(index + 1) }));
  return cardOf({ rolls: marked, total, withdrawn });
}

export function lineOf(playerId: string, card: Card): Line {
  const line: Line = { playerId, rolls: card.balls.map((ball) => ball.pins) };
  const fouls = foulsOn(card);
  if (fouls.length > 0) line.fouls = fouls;
  if (card.total !== undefined) line.total = card.total;
  if (card.withdrawn) line.withdrawn = true;
  return line;
}

export function foulsOn({ balls }: Card): number[] {
  return balls.map((ball, index) => (ball.foul ? index + 1 : 0)).filter(Boolean);
}

/** The card as it stood after its first `count` balls. */
export function cardAfter(card: Card, count: number): Card {
  const next = card.balls[count];
  if (!next) return card;
  const { frame, roll, standing, freshRack, bonus } = next;
  return { ...card, balls: card.balls.slice(0, count), due: { frame, roll, standing, freshRack, bonus } };
}

export const detailOf = (card: Card): 'rolls' | 'total' => (card.total === undefined ? 'rolls' : 'total');

export const isBowling = (card: Card): boolean => card.due !== null && !card.withdrawn;

export const scoreOf = (card: Card): number => card.total ?? totalOf(card);

/** Null until the bowler's last ball, which one who withdrew never rolled. */
export const finalScoreOf = (card: Card): number | null => (card.due ? null : scoreOf(card));
