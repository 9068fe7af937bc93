export { type Column, arraysOf, selectFromArrays } from './columns';
export * from './connection';
export * from './database';
export type { PrismaClient } from './generated/client';
export type * from './generated/models';
export * from './outage';
export * from './rows';
export { confineSqlReader } from './sql-reader';
