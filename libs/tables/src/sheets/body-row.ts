import { type Place, Refusal, type Words } from '@scorebook/refusal';
import { spreadsheetErrorIn } from '../spreadsheet-error';
import { letterOf, type Row } from '../table';
import type { SheetLayout } from './layout';

/** Thrown while a row is read. The cause is the end of a sentence that names the line. */
export const badLine = (cause: Words): Refusal => Refusal.impossible('invalid-file', cause);

export const unsavedFormula = (where: string): string =>
  `${where} holds a formula without a saved value. Open the workbook in a spreadsheet program and save it again.`;

/** A row under the header, whose cells are known by their roles. */
export class BodyRow implements Place {
  readonly line: number;
  readonly cells: string[];

  constructor(
    private readonly row: Row,
    readonly layout: SheetLayout,
    readonly sheet: string | undefined,
    /** Its own date, or the nearest one above. */
    readonly date: string,
  ) {
    this.line = row.line;
    this.cells = row.cells;
  }

  get fault(): string | undefined {
    return this.row.fault;
  }

  /** Whether some filled cell lies beyond the header's last. In text, a separator has then split a cell. */
  get overflows(): boolean {
    return this.cells.findLastIndex(Boolean) >= this.layout.headed;
  }

  cell(role: string): string {
    return this.cells[this.layout.columnsOf(role)[0] ?? -1] ?? '';
  }

  /** All of a role's cells, with what a merged cell or the row above gives it. */
  parts(role: string): string[] {
    return this.layout.columnsOf(role).map((column) => this.textIn(column));
  }

  textIn(column: number): string {
    return this.row.merged?.[column] ?? this.cells[column] ?? '';
  }

  /** A name, a lane or a number, which may be written once for several rows. It cannot be done without. */
  label(role: string): string {
    this.needValuesIn(this.layout.columnsOf(role));
    const parts = this.parts(role);
    const error = parts.map(spreadsheetErrorIn).find(Boolean);
    if (error) throw badLine(error);
    return parts.filter(Boolean).join(' ');
  }

  needValuesIn(columns: readonly number[]): void {
    const cause = this.unsavedIn(columns);
    if (cause) throw badLine(cause);
  }

  /** Why one of these columns has no value, as the end of a sentence that names the line. */
  unsavedIn(columns: readonly number[]): string | undefined {
    const unsaved = this.row.unsaved?.find((column) => columns.includes(column));
    return unsaved === undefined ? undefined : unsavedFormula(`cell ${letterOf(unsaved)}${this.line}`);
  }
}
