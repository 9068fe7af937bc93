import { Refusal } from '@scorebook/refusal';

export const MOST = {
  entrants: 128,
  onRoster: 50,
  fixtures: 5_000,
  matches: 50,
  games: 12,
  parts: 12,
  /** In all the matches or games of a competition, which is scored in memory. */
  places: 150_000,
} as const;

export function checkLimit(count: number, most: number, things: string): void {
  if (count > most)
    throw Refusal.tooLarge(`There can be at most ${most} ${things}; this would make ${count}.`);
}
