import type { ContestKind } from '../contest';

export interface Highlight {
  type: string;
  /** As it was recorded. */
  playerId: string;
  value: number;
}

export function highlightsOf<State>(kind: ContestKind<State>, state: State): Highlight[] {
  if (kind.contestOf(state).status !== 'finished') return [];
  return kind.featsIn(state).flatMap(({ playerId, value }) =>
    Object.entries(kind.highlights)
      .filter(([, { from, to = Infinity }]) => from <= value && value <= to)
      .map(([type]) => ({ type, playerId, value })),
  );
}
