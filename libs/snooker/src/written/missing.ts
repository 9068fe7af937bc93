import type { Planning } from '@scorebook/imports';
import { statusOfMatch } from '../domain';
import { type Entry, idsIn } from './entries';
import { type Listing, idsOf, matchesOf } from './meetings';

/**
 * Tells a match that this sheet may once have had from one of another division's sheet. It has its twin on another
 * date, or a new row has one of its players on its date, or the sheet was imported before and has both its players.
 */
export function mayHaveLeft(
  entries: Entry[],
  fresh: Entry[],
  twinIds: string[],
): (match: Listing) => boolean {
  const twins = new Set(twinIds);
  const newlyAt = new Set(
    fresh.flatMap((entry) => idsIn(entry).map((id) => `${entry.playedOn} ${id ?? ''}`)),
  );
  const regulars = new Set(fresh.length < entries.length ? entries.flatMap(idsIn) : []);
  return ({ id, playedOn, players }) =>
    twins.has(id) ||
    idsOf(players).some((player) => newlyAt.has(`${playedOn} ${player}`)) ||
    idsOf(players).every((player) => regulars.has(player));
}

/** Those of the matches that were imported, and still count on a day from `from` to `to`. */
export async function stillImported(
  records: Planning,
  listings: Listing[],
  from: string,
  to: string,
): Promise<string[]> {
  const ids: string[] = [];
  for await (const matches of matchesOf(records, listings)) {
    for (const { id, state } of matches) {
      const belongs = state.imported && !state.partnerIds && from <= state.playedOn && state.playedOn <= to;
      if (belongs && statusOfMatch(state) !== 'void') ids.push(id);
    }
  }
  return ids;
}
