import { storage } from '../session/storage';
import type { Attempt, Options, Reading, SheetKind } from './attempt';

const PLACE = 'sheet-layouts';
const MOST_KEPT = 20;
/** Scorebook knows no column by a longer one. */
const LONGEST_HEADING = 60;

/** How a sheet was imported. It goes by headings, since one more column moves the letters. */
interface Layout extends Pick<Options, 'dateOrder' | 'scores' | 'shape'> {
  kind: SheetKind;
  headings: string[];
  /** The headings that were read. */
  needed: string[];
  /** The roles that were chosen. */
  given: [heading: string, role: string][];
}

const kept = () => (storage.getJson(PLACE) ?? []) as Layout[];

/** `name` is what the option `columns` knows it by, and `key` tells it from others with the same heading. */
export function columnsIn({ columns, preview: { letters } }: Reading) {
  const headings = columns.map(({ heading }) => heading.toLowerCase());
  const plain = headings.map((heading) => heading.replace(/\(.*\)|[^a-z\d]/g, ''));
  return columns.map(({ heading, role }, index) => {
    const letter = letters[index] ?? '';
    const earlier = headings.slice(0, index).filter((other) => other === headings[index]).length;
    // A letter would name a column on every tab of a workbook, and a heading such as A is taken before it.
    const isDistinct =
      plain[index] !== '' &&
      heading.length <= LONGEST_HEADING &&
      plain.filter((other) => other === plain[index]).length === 1;
    const name =
      isDistinct || (heading && columns.some((other) => other.heading === letter)) ? heading : letter;
    return { heading, letter, name, key: `${earlier} ${heading.toLowerCase()}`, role };
  });
}

/** How this browser last imported the sheet that is most like this one, if this has every column that was read. */
export function layoutLike(
  reading: Reading,
  kinds: SheetKind[],
): { kind: SheetKind; options: Options } | undefined {
  const names = new Map(columnsIn(reading).map(({ key, name }) => [key, name]));
  const differences = ({ headings }: Layout) =>
    headings.length + names.size - 2 * headings.filter((heading) => names.has(heading)).length;
  const [layout] = kept()
    .filter(({ kind, needed }) => kinds.includes(kind) && needed.every((heading) => names.has(heading)))
    .sort((one, other) => differences(one) - differences(other));
  if (!layout) return undefined;
  const { kind, given, dateOrder, scores, shape } = layout;
  const roles = given.flatMap(([heading, role]): [string, string][] => {
    const name = names.get(heading);
    return name ? [[name, role]] : [];
  });
  return {
    kind,
    options: { dateOrder, scores, shape, ...(roles.length > 0 && { columns: Object.fromEntries(roles) }) },
  };
}

export function rememberLayout({ kind, options }: Attempt, reading: Reading): void {
  const columns = columnsIn(reading);
  if (kind === 'game' || columns.every(({ heading }) => !heading)) return;
  const layout: Layout = {
    kind,
    headings: columns.map(({ key }) => key),
    needed: columns.flatMap(({ key, role }) => (role === 'ignore' ? [] : key)),
    given: columns.flatMap(({ key, name, role }) => (options.columns?.[name] ? [[key, role]] : [])),
    dateOrder: options.dateOrder,
    scores: options.scores,
    shape: options.shape,
  };
  const others = kept().filter(({ headings }) => String(headings) !== String(layout.headings));
  storage.put(PLACE, JSON.stringify([layout, ...others].slice(0, MOST_KEPT)));
}
