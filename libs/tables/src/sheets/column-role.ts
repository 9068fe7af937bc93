import { Refusal } from '@scorebook/refusal';

/** How one column of a sheet was read. */
export interface ColumnRole {
  heading: string;
  role: string;
}

/** For a `catch`: a sheet's refusal says how its columns were read. */
export function namingColumns(columns: ColumnRole[]): (error: unknown) => never {
  return (error) => {
    throw error instanceof Refusal ? error.with({ columns }) : error;
  };
}
