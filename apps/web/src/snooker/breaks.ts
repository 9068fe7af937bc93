import type { Frame } from '../api/types';

/**
 * A side's breaks, in doubles by who made them. `states` are the frame's, step by step. Where they do not tell, as
 * in a written frame, a break is the pair's.
 */
export function breaksOf(frame: Frame, side: number, states: Frame[]): { by?: string; points: number[] }[] {
  const { breaks = [], partner } = frame.players[side] ?? {};
  const earlier = states.slice(0, frame.steps);
  const made = new Map<string | undefined, number[]>();
  for (const [index, points] of breaks.entries()) {
    const before = partner && earlier.findLast(({ players }) => (players[side]?.breaks.length ?? 0) <= index);
    const by = (before?.atTableId === frame.players[side]?.id && before?.striker) || undefined;
    made.set(by, [...(made.get(by) ?? []), points]);
  }
  return [...made].map(([by, points]) => ({ by, points }));
}
