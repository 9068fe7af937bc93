import { byPlayerAndYear } from '@scorebook/contests';
import type { BowlingCardModel, RowOf } from '@scorebook/database';
import type { Projection } from '@scorebook/event-store';
import { type Game, statusOf } from '../domain/game';
import { isSpare, isStrike, totalOf } from '../domain/scorecard';
import { positionsOf } from '../domain/standings';

export const cardsProjection: Projection<Game, RowOf<BowlingCardModel>> = {
  table: { name: 'projection.bowling_cards', key: ['game_id', 'player_id'], version: 1 },

  rows({ id, state: game }) {
    if (statusOf(game) !== 'finished') return [];
    const scores = game.cards.map(totalOf);
    const places = positionsOf(scores);
    const firsts = places.filter((place) => place === 1).length;
    return game.cards.map(({ balls }, seat) => {
      const firstBalls = balls.filter((ball) => ball.freshRack).length;
      return {
        game_id: id,
        player_id: game.playerIds[seat] ?? '',
        played_on: game.playedOn,
        game_number: game.number,
        position: game.position,
        score: scores[seat] ?? 0,
        place: places[seat] ?? 0,
        won: places[seat] === 1 && firsts === 1 && places.length > 1,
        drew: places[seat] === 1 && firsts > 1,
        strikes: balls.filter(isStrike).length,
        first_balls: firstBalls,
        spares: balls.filter(isSpare).length,
        second_balls: balls.length - firstBalls,
      };
    });
  },
};

export const yearsProjection = byPlayerAndYear({
  table: { name: 'projection.bowling_years', version: 1 },
  sources: [{ table: cardsProjection.table }],
  figures: `
        SELECT count(*)::int AS games, sum(score)::int AS total_pins, count(*) FILTER (WHERE won)::int AS wins,
               count(*) FILTER (WHERE drew)::int AS draws, max(score) AS high_game
        FROM projection.bowling_cards
        WHERE player_id = wanted.player_id AND played_on BETWEEN wanted.first_day AND wanted.last_day
        HAVING count(*) > 0`,
});
