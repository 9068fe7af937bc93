import { type Card, finalScoreOf, foulsOn } from './card';

/**
 * How what is written stands to what is recorded. It is `fuller` with rolls that the record lacks, `fouled`
 * with a foul that it lacks, and `barer` with rolls that lack the record's fouls. A total is the `same` as rolls that make it.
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

export const agrees = (written: Card, recorded: Card): boolean =>
  compareCards(written, recorded) !== 'different';
