import type { ContestKind } from '@scorebook/contests';
import { type Game, gameAggregate, statusOf } from './domain/game';

export const GAME: ContestKind<Game> = {
  sport: 'bowling',
  aggregate: gameAggregate,
  contestOf(game) {
    const { playerIds, playedOn, number, position } = game;
    return { status: statusOf(game), playerIds, playedOn, number, position };
  },
};
