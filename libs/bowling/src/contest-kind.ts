import type { ContestKind } from '@scorebook/contests';
import { finalScoreOf } from './domain/card';
import { gameAggregate } from './domain/evolve';
import { type Game, statusOf } from './domain/game';
import { GameView } from './queries/game.view';
import { showGame } from './queries/show-game';

export const GAME: ContestKind<Game> = {
  sport: 'bowling',
  aggregate: gameAggregate,
  contestOf(game) {
    const { playerIds, playedOn, number, position, resultPosition } = game;
    return { status: statusOf(game), playerIds, playedOn, number, position, resultPosition };
  },
  view: GameView,
  show: showGame,
  highlights: { 'two-hundred': { from: 200 }, 'perfect-game': { from: 300 } },
  featsIn: ({ playerIds, cards }) =>
    cards.map((card, seat) => ({ playerId: playerIds[seat] ?? '', value: finalScoreOf(card) ?? 0 })),
};
