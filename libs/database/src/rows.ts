import { Prisma } from './generated/client';

type Plain<T> = T extends Date ? string : T extends bigint ? number : T extends Date[] ? string[] : T;

/** A Prisma model as plain SQL reads and writes it here: dates are strings, and bigints numbers. */
export type RowOf<Model> = { [Column in keyof Model]: Plain<Model[Column]> };

/** A `date` column as Prisma returns it, in YYYY-MM-DD. */
export function dayOf(date: Date): string {
  return date.toISOString().slice(0, 10);
}

export const columnsOf = (model: Prisma.ModelName): string[] =>
  Object.keys(Prisma[`${model}ScalarFieldEnum`]);
