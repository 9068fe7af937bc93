import type { Entrant, Entrants } from '@scorebook/imports';
import { faultsInNewName } from '@scorebook/players';
import { faultAt, type LineError, type Place } from '@scorebook/refusal';
import { framesWonIn, type Pair, type WrittenResult } from '../domain';
import type { ResultRow } from '../result-sheet';

/** A row, with its names looked up. */
export interface Entry extends Place, WrittenResult {
  /** Among the sheet's rows, from 0. */
  row: number;
  /** Only where its frames have a row each. */
  lastLine?: number;
  playedOn: string;
  entrants: Pair<Entrant>;
}

export function entriesOf(rows: readonly ResultRow[], { named }: Entrants): Entry[] {
  return rows.map(
    ({ line, sheet, lastLine, playedOn, players, frames, framesWon = framesWonIn(frames), breaks }, row) => ({
      line,
      sheet,
      lastLine,
      row,
      playedOn,
      entrants: [named(players[0]), named(players[1])],
      frames,
      framesWon,
      breaks,
    }),
  );
}

export function idsIn({ entrants }: Entry): Pair<string | undefined> {
  return [entrants[0].player?.id, entrants[1].player?.id];
}

export function faultsInNames(entries: readonly Entry[], knownPlayers?: boolean): LineError[] {
  return entries.flatMap((entry) => {
    const [{ player }, away] = entry.entrants;
    if (player && player.id === away.player?.id)
      return [faultAt(entry, `${player.name} is on both sides, under two of their names.`)];
    return entry.entrants.flatMap((each) =>
      each.player ? [] : faultsInNewName(each.name, entry, { knownPlayers }),
    );
  });
}
