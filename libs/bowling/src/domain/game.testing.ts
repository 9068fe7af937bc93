import type { Stamp } from '@scorebook/event-store';
import type { GameEvent } from './events';
import { gameAggregate } from './evolve';
import type { Game } from './game';
import { rollBall } from './rules';

export const [ANN, BOB, CAT] = [0, 1, 2];

export const times = (count: number, ...rolls: number[]): number[] =>
  Array<number[]>(count).fill(rolls).flat();

/** Nine open frames, worth 18. */
export const NINE_FRAMES = times(18, 1);

/** One event a minute, from eight in the evening. */
export function stampAt(position: number): Stamp {
  const time = new Date(Date.UTC(2024, 10, 15, 20, position)).toISOString();
  return { position, occurredAt: time, recordedAt: time, recordedBy: 'lane' };
}

export function startOf(players: number): GameEvent {
  const playerIds = ['ann', 'bob', 'cat'].slice(0, players);
  return { type: 'GameStarted', data: { playerIds, playedOn: '2024-11-15', number: null } };
}

export function record(game: Game | undefined, event: GameEvent, position?: number): Game {
  return gameAggregate.evolve(
    game,
    event,
    stampAt(position ?? (game ? game.deliveries.length + game.moves.length + 2 : 1)),
  );
}

/** Each roll is by whoever is on the lane. */
export function bowl(players: number, ...rolls: number[]): Game {
  return bowlOn(record(undefined, startOf(players)), rolls);
}

export function bowlOn(from: Game, rolls: number[], seat?: number): Game {
  return rolls.reduce((game, pins) => record(game, rollBall(game, { pins }, seat)), from);
}

export const rollsIn = (game: Game): number[][] =>
  game.cards.map((card) => card.balls.map((ball) => ball.pins));

/** For `toThrow`. */
export function refusal(code: string, saying = /./): Error {
  return expect.objectContaining({ status: 422, code, message: expect.stringMatching(saying) });
}
