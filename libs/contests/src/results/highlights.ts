import type { ContestKind } from '../contest';

export interface Highlight {
  type: string;
  /** As it was recorded. */
  playerId: string;
  value: number;
}

export function highlightsOf<State>(kind: ContestKind<State>, state: State): Highlight[] {
  if (kind.contestOf(state).status !== 'finished') return [];
  const highlights: Highlight[] = [];
  for (const { playerId, value } of kind.featsIn(state))
    for (const [type, { from, to = Infinity }] of Object.entries(kind.highlights))
      if (from <= value && value <= to) highlights.push({ type, playerId, value });
  return highlights;
}
