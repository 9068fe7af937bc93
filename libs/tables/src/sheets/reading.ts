import { Refusal, type Warning } from '@scorebook/refusal';
import type { DateOrder } from '../dates/written-date';
import type { FileSource } from '../table';

/** A sheet as it was sent. */
export interface SheetSource extends FileSource {
  /** Roles, by a column's heading or letter. */
  columns?: Record<string, string>;
  dateOrder?: DateOrder;
  /** Only the rows with these cells are read, by their columns' headings or letters. */
  where?: Record<string, string>;
}

/** How one column of a sheet was read. */
export interface ColumnRole {
  heading: string;
  role: string;
}

/** The first rows under the header. The letters, and each row's cells, line up with the columns. */
export interface Preview {
  letters: string[];
  rows: string[][];
}

/** What is told of any sheet, beside its records. */
export interface SheetReading {
  columns: ColumnRole[];
  preview: Preview;
  warnings: Warning[];
}

/** For a `catch`: a sheet's refusal says how its columns were read. */
export function namingColumns({
  columns,
  preview,
}: Omit<SheetReading, 'warnings'>): (error: unknown) => never {
  return (error) => {
    throw error instanceof Refusal ? error.with({ columns, preview }) : error;
  };
}
