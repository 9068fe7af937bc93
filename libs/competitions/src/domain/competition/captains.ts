import type { Who } from '../identity';
import type { Pair } from '../sides';
import type { Competition, Entry } from './competition';

/** Those who act for an entrant. */
export const captainsOf = ({ captainIds, playerIds }: Pick<Entry, 'captainIds' | 'playerIds'>): string[] =>
  captainIds?.length ? captainIds : playerIds;

export const everyoneOf = (entries: readonly Pick<Entry, 'captainIds' | 'playerIds'>[]): string[] =>
  entries.flatMap(({ playerIds, captainIds = [] }) => [...playerIds, ...captainIds]);

/** For home and away: whether a player, by who they are now, is one of its captains. */
export const captaincyIn = (
  { entrants }: Competition,
  between: Pair<string | null>,
  playerId: string,
  who: Who,
): boolean[] =>
  between.map((id) =>
    entrants.some((entrant) => entrant.entrantId === id && captainsOf(entrant).map(who).includes(playerId)),
  );
