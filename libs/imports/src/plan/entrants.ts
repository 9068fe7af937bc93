import type { Records } from '@scorebook/event-store';
import { type Named, findPlayers, foldName } from '@scorebook/players';

/** One of a file's names. Every row that has the name shares it, however it is spelled there. */
export interface Entrant {
  name: string;
  /** Absent for a name that nobody has. */
  player?: Named;
}

/** The entrant for each of these spellings. */
export async function entrantsNamed(records: Records, names: Iterable<string>): Promise<Entrants> {
  const spellings = [...new Set(names)];
  const players = await findPlayers(records, spellings);
  const byFolded = new Map<string, Entrant>();
  const bySpelling = new Map<string, Entrant>();
  for (const name of spellings) {
    const folded = foldName(name);
    const entrant = byFolded.get(folded) ?? { name, player: players.get(folded) };
    byFolded.set(folded, entrant);
    bySpelling.set(name, entrant);
  }
  return {
    named: (name) => bySpelling.get(name) ?? { name },
    playerIds: [...players.values()].map(({ id }) => id),
    unknown: [...byFolded.values()].filter(({ player }) => !player),
  };
}

export interface Entrants {
  named: (name: string) => Entrant;
  /** Of those who are known. */
  playerIds: string[];
  unknown: Entrant[];
}
