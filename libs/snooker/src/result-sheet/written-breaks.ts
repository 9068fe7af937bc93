import { foldName } from '@scorebook/players';
import { type BodyRow, excerpt, spreadsheetErrorIn } from '@scorebook/tables';

const NO_BREAK = /^(?:[-–—0]*|none|n\/a|nil)$/i;
/** Numbers that are not simply breaks: `<20`, `50+`, `2×50`, `54 (2)`, `-5`, a score or a date. */
const NOT_BREAKS = /[<>≤≥~≈=×%?#]|\+(?! ?\d)|\d ?[x*] ?\d|\d ?\( ?\d|\d[-–.:]\d|^-\d/i;
/** More than the longest match has that are worth writing down. */
const MOST_BREAKS = 60;

export interface WrittenBreak {
  points: number;
  /** As it is written; empty if nobody is named. */
  owner: string;
}

/** What a row's break columns hold. `disagree` is told of each cell that cannot be read. */
export function writtenBreaksIn(
  row: BodyRow,
  players: readonly string[],
  disagree: (cause: string) => void,
): WrittenBreak[] {
  const owners = { break1: 'home', break2: 'away', break: row.cell('breakBy') };
  const written = Object.entries(owners).flatMap(([role, owner]) =>
    row.layout.columnsOf(role).flatMap((column) => {
      const cell = (row.cells[column] ?? '').normalize('NFKC').replace(/^(\d+)[.,]0+$/, '$1');
      const noValue = row.unsavedIn([column]) ?? spreadsheetErrorIn(cell);
      if (noValue) disagree(noValue);
      if (noValue || NO_BREAK.test(cell)) return [];
      const found = breaksIn(withoutDigitsInNames(cell, players), owner);
      if (!found) disagree(`${excerpt(cell)} under ${row.layout.nameOf(column)} is not a break.`);
      return (found ?? []).map((each) => ({
        ...each,
        owner: players[SEATS.indexOf(each.owner)] ?? each.owner,
      }));
    }),
  );
  if (written.length <= MOST_BREAKS) return written;
  disagree(`a row may list at most ${MOST_BREAKS} breaks.`);
  return [];
}

const SEATS = ['seata', 'seatb', 'seatc', 'seatd'];

/** The 2 of a namesake's `John Smith (2)` is no break, so such a name gives way to a word for its seat. */
function withoutDigitsInNames(cell: string, players: readonly string[]): string {
  return players
    .map((name, seat) => ({ name: foldName(name), place: SEATS[seat] ?? '' }))
    .filter(({ name }) => /\d/.test(name) && /\p{L}/u.test(name))
    .sort((one, other) => other.name.length - one.name.length)
    .reduce((text, { name, place }) => foldName(text).replaceAll(name, place), cell);
}

/** `54`, `54, 61`, `Ann 54, 61; Bob 70` or `54 (Ann), 70 (Bob)`. A list of owners goes with as many breaks. */
function breaksIn(cell: string, owner: string): WrittenBreak[] | undefined {
  const pieces = cell.split(/(\d+)/);
  const numbers = pieces.filter((_, index) => index % 2 === 1).map(Number);
  const names = pieces
    .filter((_, index) => index % 2 === 0)
    .map((text) => /\p{L}(?:.*[\p{L}\p{M}])?/su.exec(text)?.[0] ?? '');
  if (numbers.length === 0 || NOT_BREAKS.test(cell)) return undefined;
  if (names[0] && names.at(-1)) return undefined;
  const owners = owner.split(/ ?[,;/&] ?/);
  return numbers.map((points, index) => {
    const named = names[0]
      ? names.findLast((name, at) => at <= index && name)
      : names.find((name, at) => at > index && name);
    return { points, owner: named ?? (owners.length === numbers.length ? (owners[index] ?? '') : owner) };
  });
}
