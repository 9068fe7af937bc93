import type { UnitOfWork } from '@scorebook/event-store';
import { findPlayer } from '@scorebook/players';
import { cardOf, finalScoreOf } from '../domain/card';
import { framesIn } from '../projections/games';
import type { FileGame, Importer } from './importer';

/** Players and scores as text. One bowler's score is too common to tell by, so their frames are added. */
const SIGNED_GAMES = `
  SELECT game_id, signature FROM (
    SELECT game_id, string_agg(current_id || ' ' || score, ' ' ORDER BY current_id) ||
           CASE WHEN count(*) > 1 THEN ''
                ELSE (SELECT frames ->> min(c.player_id::text) FROM projection.bowling_games g WHERE g.game_id = c.game_id)
           END AS signature
    FROM projection.bowling_cards c JOIN projection.players ON id = c.player_id
    WHERE game_id IN (SELECT game_id FROM projection.bowling_cards JOIN projection.players ON id = player_id
                      WHERE current_id = ANY ($1))
    GROUP BY game_id
  ) games WHERE signature IN (SELECT unnest($2::text[]))`;

/**
 * For each of a sheet's new games, a recorded one outside the sheet with the same players and scores: the sign of a
 * mended date. It is only a warning, so the tables are trusted.
 */
export async function twinsOf(
  unit: UnitOfWork,
  games: readonly FileGame[],
  { newcomers, gameIds }: Importer,
): Promise<Map<FileGame, string | undefined>> {
  const registered = new Set(newcomers.registered);
  const signed = new Map<FileGame, string>();
  const playerIds = new Set<string>();
  for (const game of games) {
    const finished = game.cards.filter((card) => !card.withdrawn);
    if (finished.length === 1 && finished[0]?.total !== undefined) continue;
    const ids: string[] = [];
    for (const { name } of finished) ids.push((await findPlayer(unit, name))?.id ?? '');
    if (ids.some((id) => id === '' || registered.has(id))) continue;
    const cards = finished.map(cardOf);
    const scores = cards.map((card, seat) => [ids[seat], finalScoreOf(card)].join(' ')).sort();
    signed.set(game, scores.join(' ') + (cards.length > 1 ? '' : JSON.stringify(cards.flatMap(framesIn))));
    for (const id of ids.slice(0, 1)) playerIds.add(id);
  }
  if (signed.size === 0) return new Map();

  const values = [[...playerIds], [...signed.values()]];
  const { rows } = await unit.sql.query<{ game_id: string; signature: string }>(SIGNED_GAMES, values);
  const others = new Map(
    rows.filter((row) => !gameIds.has(row.game_id)).map((row) => [row.signature, row.game_id]),
  );
  return new Map([...signed].map(([game, signature]) => [game, others.get(signature)]));
}
