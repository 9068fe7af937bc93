export type Cell = string | number | boolean | null;

export interface Column {
  /** Its heading in CSV, which programs read. */
  field: string;
  /** Its heading for people. */
  label: string;
}

/** How a number is shown to people. Its value stays exact. */
export type Shown = 'two-places' | 'percent';

export interface Figure {
  value: number;
  shown: Shown;
}

export type SheetRow = (Cell | Figure)[];

/** A table to be written out. */
export interface Sheet {
  title: string;
  columns: Column[];
  rows: SheetRow[];
}

/** Each column is its field, its label, and how to get its cell from an item. */
export type Layout<Item> = [field: string, label: string, cell: (item: Item) => Cell | Figure][];

export function sheetOf<Item>(title: string, layout: Layout<Item>, items: Iterable<Item>): Sheet {
  return {
    title,
    columns: layout.map(([field, label]) => ({ field, label })),
    rows: Array.from(items, (item) => layout.map(([, , cell]) => cell(item))),
  };
}

export const figure = (value: number | null, shown: Shown): Figure | null =>
  value === null ? null : { value, shown };

export const isFigure = (cell: Cell | Figure): cell is Figure => typeof cell === 'object' && cell !== null;
