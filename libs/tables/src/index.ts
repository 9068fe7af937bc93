export { type DateOrder, readingsIn, readingsOf } from './dates/written-date';
export { doubtsAboutNames, holdsSymbol, isDoubt } from './doubts';
export { excerpt } from './excerpt';
export { LONGEST_MEND, quotingLines } from './mends';
export { readTable, readTables } from './read-table';
export { DATE_OF_PLAY, type HeadingRule, HOW_TO_GIVE_ROLES, keyOf, type SheetKind } from './sheets/headings';
export type { SheetLayout } from './sheets/layout';
export { readSheet, sheetFit } from './sheets/read-sheet';
export { readShapes } from './sheets/read-shapes';
export * from './sheets/reading';
export type { OpenSheet } from './sheets/open-sheet';
export { badLine, type BodyRow, unsavedFormula } from './sheets/body-row';
export { spreadsheetErrorIn } from './spreadsheet-error';
export {
  type FileKind,
  type FileSource,
  letterOf,
  type Row,
  type Table,
  tooManyRecords,
  withoutHollows,
} from './table';
export * from './writing';
