import type { Aggregate, Stamp } from '@scorebook/event-store';
import { type Ball, type Roll, type Scorecard, scorecardOf } from './scorecard';

/** One player's rolls. `fouls` lists those that were fouls, counting from 1. */
export interface Line {
  playerId: string;
  rolls: number[];
  fouls?: number[];
}

export type GameEvent =
  | { type: 'GameStarted'; data: { playerIds: string[]; playedOn: string; number: number | null } }
  | { type: 'GameImported'; data: { playedOn: string; number: number; lines: Line[] } }
  | {
      type: 'BallRolled';
      data: { playerId: string; frame: number; roll: number; pins: number; foul?: true; disallowed?: number };
    }
  | { type: 'RollUndone'; data: { reason?: string } }
  | { type: 'GameCorrected'; data: Line & { reason: string } }
  | { type: 'GameReplaced'; data: { lines: Line[]; reason: string } }
  | { type: 'GameVoided'; data: { reason: string } };

/** A roll in the order of play. */
export interface Delivery extends Roll {
  seat: number;
  stamp: Stamp;
}

/** Who bowled what: the part of a game that a file states. */
export interface Sheet {
  playerIds: string[];
  cards: Scorecard[];
}

export interface Game extends Sheet {
  playedOn: string;
  number: number | null;
  position: number;
  deliveries: Delivery[];
  imported: boolean;
  voided: boolean;
  finishedAt: string | null;
  /** The finished sheets that it had before an undo, a correction or a replacement. */
  earlier: Sheet[];
}

export const gameAggregate: Aggregate<Game, GameEvent> = {
  noun: 'game',
  isSettled: (game) => statusOf(game) !== 'in-progress',
  schemaVersions: {
    GameStarted: 1,
    GameImported: 1,
    BallRolled: 1,
    RollUndone: 1,
    GameCorrected: 1,
    GameReplaced: 1,
    GameVoided: 1,
  },
  evolve(game, { type, data }, stamp) {
    if (type === 'GameStarted') return newGame(data, data.playerIds, stamp);
    if (type === 'GameImported') return withLines(newGame(data, [], stamp), data.lines, stamp);
    if (!game) throw new Error(`${type} at position ${stamp.position} has no game before it.`);
    switch (type) {
      case 'BallRolled': {
        const seat = game.playerIds.indexOf(data.playerId);
        return withDeliveries(
          game,
          [...game.deliveries, { seat, pins: data.pins, foul: data.foul, stamp }],
          seat,
          stamp,
        );
      }
      case 'RollUndone':
        return withDeliveries(
          superseded(game),
          game.deliveries.slice(0, -1),
          game.deliveries.at(-1)?.seat ?? 0,
          stamp,
        );
      case 'GameCorrected': {
        const seat = game.playerIds.indexOf(data.playerId);
        return withDeliveries(
          superseded(game),
          corrected(game, seat, scorecardOf(rollsOf(data)), stamp),
          seat,
          stamp,
        );
      }
      case 'GameReplaced':
        return withLines(superseded(game), data.lines, stamp);
      case 'GameVoided':
        return { ...game, voided: true };
    }
  },
};

export function statusOf(game: Game): 'in-progress' | 'finished' | 'void' {
  if (game.voided) return 'void';
  return game.finishedAt ? 'finished' : 'in-progress';
}

/** The game after its first `count` rolls. */
export function gameAfter(game: Game, count: number): Game {
  if (count === game.deliveries.length) return game;
  const deliveries = game.deliveries.slice(0, count);
  const bowled = game.cards.map(() => 0);
  for (const { seat } of deliveries) bowled[seat] = (bowled[seat] ?? 0) + 1;
  const cards = game.cards.map((card, seat) => scorecardOf(card.balls.slice(0, bowled[seat])));
  return { ...game, deliveries, cards, voided: false, finishedAt: null };
}

export function lineOf(playerId: string, rolls: readonly Roll[]): Line {
  const line = { playerId, rolls: rolls.map((roll) => roll.pins) };
  if (!rolls.some((roll) => roll.foul)) return line;
  return { ...line, fouls: rolls.flatMap((roll, index) => (roll.foul ? [index + 1] : [])) };
}

function rollsOf({ rolls, fouls }: Line): Roll[] {
  return rolls.map((pins, index) => ({ pins, foul: fouls?.includes(index + 1) }));
}

function newGame(
  { playedOn, number }: Pick<Game, 'playedOn' | 'number'>,
  playerIds: string[],
  { position }: Stamp,
): Game {
  const cards = playerIds.map(() => scorecardOf([]));
  return {
    playerIds,
    cards,
    playedOn,
    number,
    position,
    deliveries: [],
    imported: false,
    voided: false,
    finishedAt: null,
    earlier: [],
  };
}

function superseded(game: Game): Game {
  const { playerIds, cards } = game;
  return game.finishedAt ? { ...game, earlier: [...game.earlier, { playerIds, cards }] } : game;
}

/** A file does not say who bowled when, so its players take a frame each in turn. */
function withLines(game: Game, lines: Line[], stamp: Stamp): Game {
  const cards = lines.map((line) => scorecardOf(rollsOf(line)));
  const byFrame: Delivery[][] = [];
  cards.forEach((card, seat) => {
    for (const { frame, pins, foul } of card.balls)
      (byFrame[frame - 1] ??= []).push({ seat, pins, foul, stamp });
  });
  const playerIds = lines.map((line) => line.playerId);
  const deliveries = ([] as Delivery[]).concat(...byFrame);
  return {
    ...game,
    playerIds,
    cards,
    deliveries,
    imported: true,
    finishedAt: game.finishedAt ?? stamp.recordedAt,
  };
}

function withDeliveries(game: Game, deliveries: Delivery[], changedSeat: number, stamp: Stamp): Game {
  const cards = game.cards.with(
    changedSeat,
    scorecardOf(deliveries.filter(({ seat }) => seat === changedSeat)),
  );
  const finishedAt = cards.every((card) => !card.due) ? (game.finishedAt ?? stamp.recordedAt) : null;
  return { ...game, deliveries, cards, finishedAt };
}

/** Each corrected frame takes the old one's place in the order of play, and an unchanged roll keeps its stamp. */
function corrected(game: Game, seat: number, card: Scorecard, stamp: Stamp): Delivery[] {
  const oldBalls = game.cards[seat]?.balls ?? [];
  const deliveryOf = ({ pins, foul }: Ball): Delivery => ({ seat, pins, foul, stamp });
  let index = 0;
  const inPlace = game.deliveries.flatMap((delivery) => {
    const old = delivery.seat === seat ? oldBalls[index++] : undefined;
    if (!old) return [delivery];
    const endsFrame = oldBalls[index]?.frame !== old.frame;
    const balls = card.balls.filter(
      ({ frame, roll }) => frame === old.frame && (roll === old.roll || (endsFrame && roll > old.roll)),
    );
    return balls.map((ball) =>
      ball.roll === old.roll && ball.pins === old.pins ? delivery : deliveryOf(ball),
    );
  });
  const lastFrame = oldBalls.at(-1)?.frame ?? 0;
  return [...inPlace, ...card.balls.filter(({ frame }) => frame > lastFrame).map(deliveryOf)];
}
