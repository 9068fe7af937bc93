import { type Words, advising, say } from '@scorebook/refusal';
import { excerpt } from '../excerpt';
import { columnAt, type FileKind, letterOf, MOST_COLUMNS } from '../table';

export const IGNORE = 'ignore';

/** The key of a heading such as `fixture_date`, `Date of match` or `played_at`. */
export const DATE_OF_PLAY =
  /^(?:(?:fixture|match|game|frame|session|event|round|result|league|play|played|bowled|bowling)date(?:time)?|dateof(?:fixture|match|game|play)|datetime|(?:played|bowled)(?:at|on))$/;

/** One line of a sport's table of headings. The lines apply in order, each to the columns that are still free. */
export interface HeadingRule {
  role: string;
  /** Case, spaces and punctuation do not count. A pattern's group, if it has one, numbers the role: `game1`. */
  headings: readonly string[] | RegExp;
  /** Only if the heading, as it is written, also says this. */
  saying?: RegExp;
  /** The earlier heading wins, not the leftmost column; and two columns with that heading are refused. */
  ranked?: boolean;
  /** Every such column gets the role, even if another has it already. */
  every?: boolean;
  /** Only beside one of these headings, or of these roles. */
  beside?: readonly string[];
  /** Never beside a heading like this. */
  notBeside?: RegExp;
  /** Only while no column has any of these roles. */
  unless?: readonly string[];
  /** How well a column's cells suit the role. The best wins, and 0 rules it out. */
  suits?: (cells: string[]) => number;
  /** If the chosen heading is like this, all that are like it share the role. */
  continuedBy?: RegExp;
  /** Columns after it without a heading share the role, if they hold a cell like this. */
  runsOn?: RegExp;
}

interface Columns {
  headings: string[];
  has(role: string): boolean;
  columnsOf(role: string): readonly number[];
}

/** A kind of file with a header row, whose columns each have a role. */
export interface SheetKind extends Omit<FileKind, 'fit'> {
  headings: readonly HeadingRule[];
  /** Headings that get no role unless the sender gives one, for what their brackets say. */
  misleading?: RegExp;
  /** The roles that a sender may give, and how a message lists them. */
  roles: { pattern: RegExp; inWords: string };
  /** The roles that several columns may share. */
  shared: RegExp;
  /** The roles that hold what was scored. */
  scored: RegExp;
  /** The roles that hold a name. */
  named: RegExp;
  /** The roles that are written once with a date, for all the rows under it. */
  carried?: RegExp;
  /** What stands for the name or the date on a row that sums up others. */
  summary?: RegExp;
  /** Why no column is taken for what was scored, though one seems to be, as the end of a sentence that names the line. */
  whyUnscored?: (headings: string[]) => Words | undefined;
  /** Whether the cells are another sport's, however well the headings fit. */
  isForeign?: (columns: { key: string; role: string; cells: string[] }[]) => boolean;
  /** Why these columns cannot be read as this kind, as the end of a sentence that names the line. */
  objection?: (layout: Columns) => Words | undefined;
  /** Among several shapes: whether a tab is meant as this one, though it may lack a column. */
  claims?: (layout: Columns) => boolean;
  /** Each need is met by any one of its sets of roles. */
  needs: readonly { inWords: Words; roles: readonly (readonly string[])[] }[];
  /** Whether a row above the header is a record, and so cannot be passed over as a title. */
  isRecord: (cells: string[]) => boolean;
}

export interface Casting {
  /** Each role's columns, in the order in which they got it. */
  columns: Map<string, number[]>;
  /** The columns whose role the sender gave. */
  given: Set<number>;
  /** The sender's headings and letters that name no column. */
  unfound: string[];
  /** Why the header cannot be followed, as the ends of sentences that name its line. */
  faults: Words[];
}

export const HOW_TO_GIVE_ROLES = advising(
  'columns',
  'columns (--column "Heading=role" on the command line)',
  'the list of columns',
);

const LONGEST_HEADING = 60;

export function keyOf(heading: string): string {
  return heading.length > LONGEST_HEADING ? '' : heading.toLowerCase().replace(/\(.*\)|[^a-z\d]/g, '');
}

const KEYS = new WeakMap<readonly string[], string[]>();

function keysOf(headings: readonly string[]): string[] {
  const keys = KEYS.get(headings) ?? headings.map(keyOf);
  KEYS.set(headings, keys);
  return keys;
}

/** Gives each column its role: the sender's, or else its heading's. Without `cellsIn`, only headings count. */
export function castColumns(
  headings: string[],
  kind: SheetKind,
  sent: Record<string, string>,
  cellsIn?: (column: number) => string[],
): Casting {
  const casting: Casting = { columns: new Map(), given: new Set(), unfound: [], faults: [] };
  const { columns, given, faults } = casting;
  const keys = headings.map(keyOf);
  const free = new Set(
    keys.flatMap((key, column) => (key && !kind.misleading?.test(headings[column] ?? '') ? column : [])),
  );
  const cast = (column: number, role: string): void => {
    columns.set(role, [...(columns.get(role) ?? []), column]);
    free.delete(column);
  };

  for (const [name, role] of Object.entries(sent)) {
    const [column, twin] = columnsNamed(name, headings, keys);
    if (column === undefined) casting.unfound.push(name);
    else if (twin !== undefined) faults.push(twins(headings, column, twin));
    else if (given.has(column)) faults.push(`column ${letterOf(column)} is given two roles.`);
    else if (columns.has(role) && role !== IGNORE && !kind.shared.test(role))
      faults.push(`two columns are given the role ${role}, which only one can have.`);
    else {
      cast(column, role);
      given.add(column);
    }
  }
  for (const sharing of columns.values()) sharing.sort((one, other) => one - other);

  for (const rule of kind.headings) {
    if (rule.unless?.some((role) => columns.has(role))) continue;
    if (rule.beside && !keysOf(rule.beside).some((name) => columns.has(name) || keys.includes(name)))
      continue;
    if (rule.notBeside && keys.some((key) => rule.notBeside?.test(key))) continue;
    const open = rule.saying ? [...free].filter((column) => rule.saying?.test(headings[column] ?? '')) : free;
    for (const { column, role } of candidatesFor(rule, keys, open, cellsIn)) {
      if (columns.has(role) && !rule.every) continue;
      cast(column, role);
      const key = keys[column] ?? '';
      const twin = rule.ranked ? [...free].find((other) => keys[other] === key) : undefined;
      if (twin !== undefined) faults.push(twins(headings, column, twin));
      if (rule.continuedBy?.test(key))
        for (const other of free) if (rule.continuedBy.test(keys[other] ?? '')) cast(other, role);
      for (let next = column + 1; rule.runsOn && headings[next] === '' && !given.has(next); next++)
        if (cellsIn?.(next).some((cell) => rule.runsOn?.test(cell))) cast(next, role);
    }
  }
  return casting;
}

export function needsUnmet({ columns }: Casting, { needs }: SheetKind): Words[] {
  return needs
    .filter(({ roles }) => !roles.some((set) => set.every((role) => columns.has(role))))
    .map(({ inWords }) => inWords);
}

/** The free columns that a rule could take, the best first. */
function candidatesFor(
  { role, headings, ranked, suits }: HeadingRule,
  keys: string[],
  free: Iterable<number>,
  cellsIn?: (column: number) => string[],
): { column: number; role: string }[] {
  const candidates = [];
  const judged = new Set<string>();
  for (const column of free) {
    const key = keys[column] ?? '';
    const match = headings instanceof RegExp ? headings.exec(key) : null;
    const rank = headings instanceof RegExp ? Number(match !== null) - 1 : keysOf(headings).indexOf(key);
    // Twins would not be told apart by their cells, and there may be hundreds.
    if (rank < 0 || (suits && judged.has(key))) continue;
    judged.add(key);
    const merit = suits && cellsIn ? suits(cellsIn(column)) : 1;
    const number = match?.[1] === undefined ? '' : Number(match[1]);
    if (merit > 0) candidates.push({ column, role: `${role}${number}`, merit, rank: ranked ? rank : 0 });
  }
  return candidates.sort((one, other) => other.merit - one.merit || one.rank - other.rank);
}

/** The columns with this very heading, or with one like it, or else the column with this letter. */
export function columnsNamed(name: string, headings: string[], keys: string[]): number[] {
  const plain = (text: string): string => text.normalize('NFKC').replace(/\s+/g, ' ').trim().toLowerCase();
  const where = (texts: string[], sought: string): number[] =>
    texts.flatMap((text, column) => (text !== '' && text === sought ? column : []));
  const lettered = /^[A-Z]{1,3}$/.test(name) && columnAt(name) < MOST_COLUMNS ? [columnAt(name)] : [];
  const ways = [
    () => where(headings, name),
    () => lettered.filter((column) => column < headings.length),
    () => where(headings.map(plain), plain(name)),
    () => (/^[ -~]+$/.test(name) ? where(keys, keyOf(name)) : []),
    () => (/^[a-z]$/.test(name) && columnAt(name) < headings.length ? [columnAt(name)] : []),
  ];
  for (const way of ways) {
    const columns = way();
    if (columns.length > 0) return columns;
  }
  return [];
}

function twins(headings: string[], one: number, other: number): Words {
  return say`two columns are headed ${excerpt(headings[one] ?? '')}. Rename the one that is not meant, or give their roles by their letters, ${letterOf(one)} and ${letterOf(other)}, in ${HOW_TO_GIVE_ROLES}.`;
}
