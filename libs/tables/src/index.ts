export { excerpt } from './excerpt';
export { fitOf, readTable } from './read-table';
export { type FileKind, OPENING_ROWS, type Row, type Table, tooManyRecords } from './table';
export * from './writing';
export { type ColumnRole, namingColumns } from './sheets/column-role';
