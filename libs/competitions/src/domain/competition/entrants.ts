import { Refusal, forPrograms } from '@scorebook/refusal';
import { formatOf } from '../formats';
import { wrongFormat } from '../formats/format';
import { type PlayersNow, rosters, whoAmong } from '../identity';
import { MOST, checkLimit } from '../limits';
import type { Competition, CompetitionEvent, CompetitionState, Entrant, Entry } from './competition';

/** Two on one roster may since have been merged, so each is given once. */
export function rosterOf(
  { playerIds }: Pick<Entry, 'playerIds'>,
  players: PlayersNow,
): { id: string; name: string }[] {
  return [...new Map(playerIds.map(players).map(({ id, name }) => [id, { id, name }])).values()];
}

export const nameOf = (entry: Pick<Entry, 'name' | 'playerIds'>, players: PlayersNow): string =>
  entry.name ??
  rosterOf(entry, players)
    .map(({ name }) => name)
    .join(' & ');

export function addEntrant(
  competition: CompetitionState,
  entry: Entry,
  players: PlayersNow,
): CompetitionEvent {
  const { entrants, fixtureIds } = competition;
  if (formatOf(competition).isBracket && fixtureIds.length > 0)
    throw Refusal.impossible('already-drawn', 'This knockout has been drawn, so it takes no more entrants.');
  if (entrants.some(({ entrantId }) => entrantId === entry.entrantId))
    throw Refusal.alreadyExists(`An entrant already has the id ${entry.entrantId}.`);
  checkLimit(entrants.length + 1, MOST.entrants, 'entrants in a competition');
  return { type: 'EntrantAdded', data: checked(competition, entry, players) };
}

export function changeEntrant(competition: Competition, entry: Entry, players: PlayersNow) {
  return { type: 'EntrantChanged' as const, data: checked(competition, entry, players) };
}

function checked({ entrants }: Competition, entry: Entry, players: PlayersNow): Entry {
  const { entrantId, playerIds, seed } = entry;
  if (entry.name === null && playerIds.length === 0)
    throw Refusal.malformed({ field: 'name', message: 'An entrant needs a name, players, or both.' });
  const others = entrants.filter((other) => other.entrantId !== entrantId);
  const taken = rosters(others, whoAmong(players));
  for (const { id, name } of playerIds.map(players)) {
    const holder = others.find((other) => other.entrantId === taken.get(id));
    if (holder) {
      const side = nameOf(holder, players);
      const message = `${name} is already on the roster of ${side}. Anyone may stand in for a side without being on its roster.`;
      const detail = side === name ? forPrograms(message, `${name} has already entered.`) : message;
      throw Refusal.impossible('same-player', detail);
    }
  }
  const seeded = others.find((other) => seed !== null && other.seed === seed);
  if (seeded) throw Refusal.alreadyExists(`${nameOf(seeded, players)} already has that seed.`);
  // A name that only repeats its players' stays out of the log, from which no erasure could take it.
  const isTheirs = entry.name === nameOf({ ...entry, name: null }, players);
  return { ...entry, name: isTheirs ? null : entry.name };
}

export function withdrawEntrant(
  competition: Competition,
  { entrantId }: Entrant,
  results: 'keep' | 'strike',
  reason: string,
): CompetitionEvent {
  if (formatOf(competition).isBracket && results === 'strike') {
    const detail = 'Results cannot be struck from a knockout. Keep them, and award the fixture that is left.';
    throw wrongFormat(detail);
  }
  return { type: 'EntrantWithdrawn', data: { entrantId, results, reason } };
}
