import type { Listed } from '@scorebook/contests';
import type { BowlingGameModel, RowOf } from '@scorebook/database';
import type { Projection } from '@scorebook/event-store';
import { type Card, type Line, cardOn, lineOf } from '../domain/card';
import type { GameEvent } from '../domain/events';
import { gameAggregate } from '../domain/evolve';
import { type Game, type ShownGame, cardAt, statusOf } from '../domain/game';
import { framesOf } from '../domain/scorecard';

type GameRow = Omit<RowOf<BowlingGameModel>, 'lines' | 'frames'> & {
  lines: Line[];
  frames: Record<string, number[][]> | null;
};

/** Each frame's worth, followed by its balls. */
export const framesIn = (card: Card): number[][] =>
  framesOf(card).map(({ score, balls }) => [score, ...balls.map((ball) => ball.pins)]);

/** A game in progress has no row, so that a roll rewrites none. A list replays those few. */
export const gamesProjection: Projection<Game, GameRow> = {
  table: { name: 'projection.bowling_games', key: ['game_id'], version: 3, stamped: { finished_at: 'time' } },

  rows: ({ id, version, state: game }) =>
    statusOf(game) === 'in-progress'
      ? []
      : [
          {
            game_id: id,
            version,
            played_on: game.playedOn,
            game_number: game.number,
            lane: game.lane,
            source: game.source,
            voided: game.voided,
            finished_at: game.finishedAt,
            corrected_at: game.correctedAt ?? null,
            lines: game.playerIds.map((playerId, seat) => lineOf(playerId, cardAt(game, seat))),
            frames: statusOf(game) === 'finished' ? framesByPlayer(game) : null,
          },
        ],
};

function framesByPlayer(game: Game): GameRow['frames'] {
  const frames: GameRow['frames'] = {};
  game.playerIds.forEach((playerId, seat) => {
    const card = cardAt(game, seat);
    if (card.balls.length > 0 && !card.withdrawn) frames[playerId] = framesIn(card);
  });
  return frames;
}

export const LISTED_GAMES: Listed<Game, GameEvent, Omit<GameRow, 'frames'>, ShownGame> = {
  aggregate: gameAggregate,
  table: gamesProjection.table,
  columns: 'played_on, game_number, lane, source, voided, finished_at, corrected_at, lines',
  fromState: (game) => game,
  fromRow: (row) => ({
    playedOn: row.played_on,
    number: row.game_number,
    lane: row.lane,
    playerIds: row.lines.map((line) => line.playerId),
    cards: row.lines.map(cardOn),
    source: row.source as Game['source'],
    voided: row.voided,
    finishedAt: row.finished_at,
    correctedAt: row.corrected_at ?? undefined,
  }),
};
