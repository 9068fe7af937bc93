import type { CardLine } from '../../commands/fixture/record-bowling-card';
import type { Scoresheet } from '../../domain/facts';
import type { Who } from '../../domain/identity';
import { type Contest, type GameResult, type Play, inPlaces } from '../../domain/play';
import { SIDE_NAMES, type Side } from '../../domain/sides';

/** One side of a fixture's games as a card would have it, by the ids of its bowlers. */
export function linesOf(
  games: readonly Play[],
  results: Scoresheet['results'],
  side: Side,
  teamSize: number,
  who: Who,
): CardLine[] {
  const lines = new Map<string, Required<Pick<CardLine, 'player' | 'scores' | 'places'>>>();
  games.forEach((game, number) => {
    const { bowlers, status } = results[game.playId] as GameResult;
    if (status !== 'finished') return;
    inPlaces((game as Contest)[SIDE_NAMES[side]], teamSize).forEach((own, place) => {
      if (!own) return;
      const player = who(own.playerId);
      const line = lines.get(player) ?? { player, scores: games.map(() => null), places: [] };
      lines.set(player, line);
      line.scores[number] = bowlers.find(({ playerId }) => playerId === own.playerId)?.score ?? 'blind';
      line.places[number] = place;
    });
  });
  return [...lines.values()];
}
