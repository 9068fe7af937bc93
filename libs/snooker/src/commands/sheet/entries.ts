import type { UnitOfWork } from '@scorebook/event-store';
import { type Named, faultsInNewName, findPlayer, foldName } from '@scorebook/players';
import { Refusal } from '@scorebook/refusal';
import type { Pair, WrittenFrame } from '../../domain';

export interface SheetRow {
  line: number;
  playedOn: string;
  players: Pair<string>;
  frames: WrittenFrame[];
}

/** One of the sheet's names. Every row that has the name shares it. */
export interface Entrant {
  name: string;
  /** Absent for a name that nobody has. */
  player?: Named;
}

/** A row, with its names looked up. */
export interface Entry extends Omit<SheetRow, 'players'> {
  entrants: Pair<Entrant>;
}

export async function entriesOf(unit: UnitOfWork, rows: readonly SheetRow[]): Promise<Entry[]> {
  const known = new Map<string, Entrant>();
  const entrant = async (name: string): Promise<Entrant> => {
    const folded = foldName(name);
    const found = known.get(folded) ?? { name, player: await findPlayer(unit, name) };
    known.set(folded, found);
    return found;
  };
  const entries: Entry[] = [];
  for (const { players, ...row } of rows)
    entries.push({ ...row, entrants: [await entrant(players[0]), await entrant(players[1])] });

  const errors = entries.flatMap(({ line, entrants }) => {
    const [{ player }, away] = entrants;
    return player && player.id === away.player?.id
      ? [{ line, message: `Line ${line}: ${player.name} is on both sides, under two of their names.` }]
      : entrants.flatMap((each) => (each.player ? [] : faultsInNewName(each.name, { line })));
  });
  if (errors.length > 0) throw Refusal.invalidFile(errors);
  return entries;
}
