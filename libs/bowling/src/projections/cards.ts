import { playerMonths } from '@scorebook/contests';
import { type BowlingCardModel, type RowOf, columnsOf } from '@scorebook/database';
import type { Projection } from '@scorebook/event-store';
import { detailOf } from '../domain/card';
import { type Game, cardAt, statusOf } from '../domain/game';
import { resultOf } from '../domain/positions';
import { isSpare, isStrike } from '../domain/scorecard';

export const cardsProjection: Projection<Game, RowOf<BowlingCardModel>> = {
  table: {
    name: 'projection.bowling_cards',
    key: ['game_id', 'player_id'],
    version: 1,
    stamped: { position: 'position' },
  },

  rows({ id, state: game }) {
    if (statusOf(game) !== 'finished') return [];
    return resultOf(game).bowlers.flatMap(({ playerId, score, position, won, drew }, seat) => {
      if (score === null || position === null) return [];
      const card = cardAt(game, seat);
      const { balls } = card;
      const firstBalls = balls.filter((ball) => ball.freshRack).length;
      return {
        game_id: id,
        player_id: playerId,
        played_on: game.playedOn,
        game_number: game.number,
        position: game.position,
        score,
        place: position,
        won,
        drew,
        strikes: balls.filter(isStrike).length,
        first_balls: firstBalls,
        spares: balls.filter(isSpare).length,
        second_balls: balls.length - firstBalls,
        lane: game.lane,
        detail: detailOf(card),
      };
    });
  },
};

export const monthsProjection = playerMonths('bowling', 1, columnsOf('BowlingMonth'), [
  { table: cardsProjection.table },
]);
