import { type Card, finalScoreOf, foulsOn } from './card';

/** One line of a game. `playerId` is who that is now, and is absent for a name that nobody has. */
export interface Entry {
  playerId?: string;
  card: Card;
}

/**
 * How what is written stands to what is recorded. It is `fuller` with rolls or a leaver that the record lacks, `fouled`
 * with a foul that it lacks, and `barer` with rolls that lack the record's fouls or leaver. A total is the `same` as rolls that make it.
 */
export type Likeness = 'same' | 'fuller' | 'fouled' | 'barer' | 'different';

export function compareCards(written: Card, recorded: Card): Likeness {
  if (!written.withdrawn !== !recorded.withdrawn) return 'different';
  if (written.total !== undefined || recorded.total !== undefined) {
    if (finalScoreOf(written) !== finalScoreOf(recorded)) return 'different';
    return written.total === undefined ? 'fuller' : 'same';
  }
  const isAlike =
    written.balls.length === recorded.balls.length &&
    written.balls.every((ball, index) => ball.pins === recorded.balls[index]?.pins);
  if (!isAlike) return 'different';
  const [stated, known] = [foulsOn(written), foulsOn(recorded)];
  if (stated.some((foul) => !known.includes(foul))) return 'fouled';
  return known.length > stated.length ? 'barer' : 'same';
}

/** Whatever the order of the lines. */
export function compareGames(written: readonly Entry[], recorded: readonly Required<Entry>[]): Likeness {
  const unmatched = new Map(recorded.map(({ playerId, card }) => [playerId, card]));
  const found = new Set<Likeness>();
  for (const { playerId = '', card } of written) {
    const theirs = unmatched.get(playerId);
    unmatched.delete(playerId);
    found.add(theirs ? compareCards(card, theirs) : card.withdrawn ? 'fuller' : 'different');
  }
  // A sheet of totals has no way to list a leaver.
  const hasRolls = written.every(({ card }) => card.total === undefined);
  for (const card of unmatched.values())
    found.add(!card.withdrawn ? 'different' : hasRolls ? 'barer' : 'same');
  return (
    (['different', 'fuller', 'fouled', 'barer'] as const).find((likeness) => found.has(likeness)) ?? 'same'
  );
}

/** The final scores, lowest first. Games that are not `different` have the same. */
export function scoresOn(cards: readonly Card[]): string {
  return cards
    .map(finalScoreOf)
    .filter((score) => score !== null)
    .sort((one, other) => one - other)
    .join();
}
