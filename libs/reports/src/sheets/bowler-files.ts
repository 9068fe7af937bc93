import type { BowledGameView } from '@scorebook/bowling';
import type { Queryable } from '@scorebook/database';
import { type Layout, sheetOf, writeCsv } from '@scorebook/tables';
import { FileNames } from './safe-file-name';

type Game = Omit<BowledGameView, 'gameId'>;

const GAMES: Layout<Game> = [
  ['date', 'Date', (game) => game.playedOn],
  ['game', 'Game', (game) => game.number],
  ['score', 'Score', (game) => game.score],
  ['position', 'Position', (game) => game.position],
];

/** Each bowler's own file, oldest game first. */
export async function* bowlerFiles(sql: Queryable): AsyncGenerator<{ fileName: string; csv: string }> {
  const { rows: bowlers } = await sql.query<{ id: string; name: string; ids: string[] }>(
    `SELECT id, name, array_agg(recorded_id) AS ids FROM projection.current_players
     WHERE id IN (SELECT player_id FROM projection.bowling_months) GROUP BY id, name ORDER BY id`,
  );
  const names = new FileNames();
  for (const bowler of bowlers) {
    const { rows } = await sql.query<Game>(
      `SELECT played_on AS "playedOn", game_number AS number, score, place AS position FROM projection.bowling_cards c
       WHERE player_id = ANY ($1) ORDER BY played_on, game_number, c.position`,
      [bowler.ids],
    );
    yield { fileName: names.of(bowler), csv: writeCsv(sheetOf(bowler.name, GAMES, rows)) };
  }
}
