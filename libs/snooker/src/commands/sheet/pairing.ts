import type { Entry } from './entries';
import type { Likeness, Meeting } from './meetings';

export interface Pairing {
  entry: Entry;
  /** Absent for a new match. */
  meeting?: Meeting;
  /** Absent where the frames differ. */
  likeness?: Likeness;
}

/**
 * Pairs the rows of one day and two players with their recorded meetings. Equal frames are paired first, so that
 * re-sorting a sheet changes nothing; the rest go in order. A void match has given up its place.
 */
export function pairUp(entries: readonly Entry[], recorded: readonly Meeting[]): Pairing[] {
  const pairings: Pairing[] = entries.map((entry) => ({ entry }));
  const free = new Set(recorded);
  const pairWhere = (fits: (entry: Entry, meeting: Meeting) => boolean, likeness?: Likeness) => {
    for (const pairing of pairings) {
      if (pairing.meeting) continue;
      for (const meeting of free) {
        if (!fits(pairing.entry, meeting)) continue;
        Object.assign(pairing, { meeting, likeness });
        free.delete(meeting);
        break;
      }
    }
  };
  for (const likeness of ['same', 'corrected', 'voided'] as const)
    pairWhere(
      (entry, meeting) => meeting.likenessTo(entry.frames, entry.entrants[0].player?.id) === likeness,
      likeness,
    );
  pairWhere((_entry, meeting) => !meeting.match.state.isVoid);
  return pairings;
}
