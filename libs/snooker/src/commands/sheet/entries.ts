import type { UnitOfWork } from '@scorebook/event-store';
import { type Named, faultsInNewName, findPlayer, foldName } from '@scorebook/players';
import { faultAt, type Place, placeOf, Refusal } from '@scorebook/refusal';
import { framesWonIn, type Pair, type WrittenResult } from '../../domain';
import type { ResultRow } from '../../result-sheet';

/** One of the sheet's names. Every row that has the name shares it. */
export interface Entrant {
  name: string;
  /** Absent for a name that nobody has. */
  player?: Named;
}

/** A row, with its names looked up. */
export interface Entry extends Place, WrittenResult {
  /** Among the sheet's rows, from 0. */
  row: number;
  playedOn: string;
  entrants: Pair<Entrant>;
}

export async function entriesOf(unit: UnitOfWork, rows: readonly ResultRow[]): Promise<Entry[]> {
  const known = new Map<string, Entrant>();
  const entrant = async (name: string): Promise<Entrant> => {
    const folded = foldName(name);
    const found = known.get(folded) ?? { name, player: await findPlayer(unit, name) };
    known.set(folded, found);
    return found;
  };
  const entries: Entry[] = [];
  for (const [index, row] of rows.entries()) {
    const { playedOn, players, frames, framesWon = framesWonIn(frames), breaks } = row;
    const entrants: Pair<Entrant> = [await entrant(players[0]), await entrant(players[1])];
    entries.push({ ...placeOf(row), row: index, playedOn, entrants, frames, framesWon, breaks });
  }
  return entries;
}

export function idsIn({ entrants }: Entry): Pair<string | undefined> {
  return [entrants[0].player?.id, entrants[1].player?.id];
}

export function checkNames(entries: readonly Entry[], knownPlayers?: boolean): void {
  const errors = entries.flatMap((entry) => {
    const [{ player }, away] = entry.entrants;
    if (player && player.id === away.player?.id)
      return [faultAt(entry, `${player.name} is on both sides, under two of their names.`)];
    return entry.entrants.flatMap((each) =>
      each.player ? [] : faultsInNewName(each.name, entry, { knownPlayers }),
    );
  });
  if (errors.length > 0) throw Refusal.invalidFile(errors);
}
