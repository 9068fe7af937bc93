import { storage } from '../session/storage';
import type { Attempt, Options, Reading, SheetKind } from './attempt';

const PLACE = 'layouts';
const MOST_KEPT = 20;

interface Layout extends Pick<Options, 'columns' | 'scores'> {
  headings: string;
  kind: SheetKind;
}

const kept = () => (storage.getJson(PLACE) ?? []) as Layout[];

const headingsOf = ({ columns }: Reading) => columns.map(({ heading }) => heading.toLowerCase()).join('\t');

/** How this browser last imported a sheet with these headings. */
export const layoutLike = (reading: Reading) =>
  kept().find(({ headings }) => headings === headingsOf(reading));

export function rememberLayout({ kind, options: { columns, scores } }: Attempt, reading: Reading): void {
  const headings = headingsOf(reading);
  if (kind === 'game' || !headings.trim()) return;
  const others = kept().filter((layout) => layout.headings !== headings);
  storage.put(PLACE, JSON.stringify([{ headings, kind, columns, scores }, ...others].slice(0, MOST_KEPT)));
}
