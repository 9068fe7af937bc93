import type { Entry } from './competition';

/** Those who act for an entrant. */
export const captainsOf = ({ captainIds, playerIds }: Pick<Entry, 'captainIds' | 'playerIds'>): string[] =>
  captainIds?.length ? captainIds : playerIds;

export const everyoneOf = (entries: readonly Pick<Entry, 'captainIds' | 'playerIds'>[]): string[] =>
  entries.flatMap(({ playerIds, captainIds = [] }) => [...playerIds, ...captainIds]);
