import { readingsOf } from '../dates/written-date';
import { excerpt } from '../excerpt';
import { letterOf, MOST_COLUMNS, OPENING_ROWS, type Row, type Table } from '../table';
import {
  castColumns,
  type Casting,
  columnsNamed,
  IGNORE,
  keyOf,
  needsUnmet,
  type SheetKind,
} from './headings';
import type { SheetReading } from './reading';

const ROWS_IN_PREVIEW = 5;
const LONGEST_IN_PREVIEW = 100;
/** With fewer of its needs met than this, a row's headings may be chance. */
export const LEAST_FIT = 0.5;

const REMARKS = /^(?:note|comment|remark)s?$/i;
const NUMBERED = /^(?:player|game|gm|frame|roll|score)$/i;

type Sent = Record<string, string>;

/** From 0 to 1, the share of the kind's needs that the cells would meet as a header. */
export function headerFit(cells: string[], kind: SheetKind, sent: Sent): number {
  const fitAs = (spaced: boolean): number => fitOf(castColumns(headingsIn(cells, spaced), kind, sent), kind);
  return Math.max(fitAs(false), fitAs(true));
}

const fitOf = (casting: Casting, kind: SheetKind): number =>
  1 - needsUnmet(casting, kind).length / kind.needs.length;

/** With spaces alone between cells, `Player 1` and `Game 1` each arrive as two. */
function headingsIn(cells: string[], spaced: boolean): string[] {
  const headings: string[] = [];
  for (const cell of cells.slice(0, MOST_COLUMNS)) {
    const isNumbered = spaced && /^\d\d?$/.test(cell) && NUMBERED.test(headings.at(-1) ?? '');
    headings.push(isNumbered ? `${headings.pop() ?? ''} ${cell}` : cell);
  }
  return headings;
}

const padded = (cells: string[], width: number): string[] =>
  Array.from({ length: Math.min(width, MOST_COLUMNS) }, (_, column) => cells[column] ?? '');

/** Where a table has its header, and what each of its columns is for. */
export class SheetLayout {
  readonly titles: Row[];
  /** Missing where the sender's letters are all there is to go by. */
  readonly header?: Row;
  readonly body: Row[];
  /** One for every column that has a heading or a filled cell, and for those between. */
  readonly headings: string[];
  /** How many cells the header has. */
  readonly headed: number;
  readonly casting: Casting;
  readonly fit: number;
  /** Of two tabs that fit, the one with more of this is read. */
  readonly merit: number;
  private readonly filled = new Set<number>();

  constructor(
    readonly table: Table,
    kind: SheetKind,
    sent: Sent,
  ) {
    const { rows } = table;
    const { at, merit, isRecord } = headerAmong(rows.slice(0, OPENING_ROWS), kind, sent, table.separator);
    this.titles = rows.slice(0, at);
    this.header = isRecord ? undefined : rows[at];
    this.body = rows.slice(isRecord ? at : at + 1);
    for (const { cells } of this.body) cells.forEach((cell, column) => cell && this.filled.add(column));

    const written = this.header ? headingsIn(this.header.cells, table.separator === ' ') : [];
    const width = Math.max(written.findLastIndex(Boolean), ...this.filled) + 1;
    this.headings = padded(written, width);
    this.headed = this.header ? written.length : width;
    this.casting = castColumns(this.headings, kind, sent, (column) => this.cellsIn(column));
    this.fit = fitOf(this.casting, kind);
    this.merit = merit;
  }

  columnsOf(role: string): readonly number[] {
    return this.casting.columns.get(role) ?? [];
  }

  /** By its heading or its letter. */
  columnNamed(name: string): number | undefined {
    return columnsNamed(name, this.headings, this.headings.map(keyOf))[0];
  }

  has(role: string): boolean {
    return this.casting.columns.has(role);
  }

  rolesLike(pattern?: RegExp): string[] {
    return [...this.casting.columns.keys()].filter((role) => pattern?.test(role));
  }

  /** Each column with the filled cells of its opening rows. */
  sampled(): { key: string; role: string; cells: string[] }[] {
    return this.roles().map((role, column) => ({
      key: keyOf(this.headings[column] ?? ''),
      role,
      cells: this.cellsIn(column, this.body.slice(0, OPENING_ROWS)),
    }));
  }

  /** With spaces alone between cells, an unknown word in a header longer than any row may be half of a heading. */
  strayWord(): string | undefined {
    if (this.table.separator !== ' ' || this.body.length === 0 || this.filled.has(this.headed - 1))
      return undefined;
    const roles = this.roles();
    return this.headings.find(
      (word, column) => roles[column] === IGNORE && !this.casting.given.has(column) && !REMARKS.test(word),
    );
  }

  /** The columns of `game1`, `game2` and so on, in the order of their numbers. */
  numbered(role: string): { number: number; column: number }[] {
    return [...this.casting.columns]
      .filter(([name]) => name.replace(/\d+$/, '') === role && name !== role)
      .flatMap(([name, columns]) =>
        columns.map((column) => ({ number: Number(name.slice(role.length)), column })),
      )
      .sort((one, other) => one.number - other.number || one.column - other.column);
  }

  /** As a message names a column. */
  nameOf(column: number): string {
    const heading = this.headings[column];
    return heading ? excerpt(heading) : `column ${letterOf(column)}`;
  }

  /** The columns that hold something and are not read. */
  ignored(): number[] {
    const roles = this.roles();
    return [...this.filled].filter((column) => roles[column] === IGNORE).sort((one, other) => one - other);
  }

  /** Whether the two have the same heading for each role that one of them has. The other may have more. */
  isLike(other: SheetLayout): boolean {
    const [own, others] = [this.headedRoles(), other.headedRoles()];
    return own.every((each) => others.includes(each)) || others.every((each) => own.includes(each));
  }

  shown(): Omit<SheetReading, 'warnings'> {
    const roles = this.roles();
    const clipped = (text = ''): string => text.slice(0, LONGEST_IN_PREVIEW);
    return {
      columns: this.headings.map((heading, column) => ({
        heading: clipped(heading),
        role: roles[column] ?? IGNORE,
      })),
      preview: {
        letters: this.headings.map((_, column) => letterOf(column)),
        rows: this.body
          .slice(0, ROWS_IN_PREVIEW)
          .map(({ cells }) => this.headings.map((_, column) => clipped(cells[column]))),
      },
    };
  }

  private cellsIn(column: number, rows = this.body): string[] {
    return this.filled.has(column) ? rows.map(({ cells }) => cells[column] ?? '').filter(Boolean) : [];
  }

  private roles(): string[] {
    const roles = this.headings.map(() => IGNORE);
    for (const [role, columns] of this.casting.columns) for (const column of columns) roles[column] = role;
    return roles;
  }

  private headedRoles(): string[] {
    return this.roles().flatMap((role, column) => {
      const heading = this.headings[column] ?? '';
      return role === IGNORE || !heading ? [] : `${role} ${keyOf(heading) || heading}`;
    });
  }
}

/** The first of the opening rows that fit best. Among those, the longest-known headings count for more. */
function headerAmong(rows: Row[], kind: SheetKind, sent: Sent, separator?: string) {
  const ranked = { ...kind, headings: kind.headings.filter((rule) => rule.ranked) };
  const filledIn = ({ cells }: Row): number => cells.filter(Boolean).length;
  // The sender's letters may name columns beyond a row's last cell.
  const width = Object.keys(sent).length > 0 ? Math.max(0, ...rows.map(({ cells }) => cells.length)) : 0;
  let best = { at: 0, fit: 0, merit: 0, isRecord: false };
  for (const [at, row] of rows.entries()) {
    if (filledIn(row) < 2) continue;
    const written = headingsIn(row.cells, separator === ' ');
    const headings = padded(written, Math.max(written.length, width));
    const casting = castColumns(headings, kind, sent);
    const fit = fitOf(casting, kind);
    // Letters fit any row, so the search ends at the first record.
    if (readingsOf(headings[casting.columns.get('date')?.[0] ?? -1] ?? '')) {
      if (fit > best.fit) best = { at, fit, merit: fit, isRecord: true };
      break;
    }
    const named = [...casting.given].filter((column) => headings[column]).length;
    const merit = fit + fitOf(castColumns(headings, ranked, {}), kind) / 100 + named / 1e6;
    if (merit > best.merit) best = { at, fit, merit, isRecord: false };
  }
  if (best.fit >= LEAST_FIT) return best;
  // No heading is known, so the header is taken to be the first row that is about as full as any.
  const fullest = Math.max(0, ...rows.map(filledIn));
  return {
    ...best,
    at: Math.max(
      0,
      rows.findIndex((row) => filledIn(row) > fullest * 0.7),
    ),
    isRecord: false,
  };
}
