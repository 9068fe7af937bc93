import { Refusal } from '@scorebook/refusal';
import { columnAt, type Row, withoutHollows } from '../table';
import { type Attributes, holdsTooMuch, type XmlReader } from './archive';
import { type CellValues, isCellText, type StoredCell } from './cell-values';

const LAST_ROW = 200_000;
const MOST_CELLS = 5_000_000;
const MOST_FILLED_CELLS = 1_500_000;
const ADDRESS = /^([A-Z]{1,3})(\d{1,7})$/;

/** What all the sheets of one workbook have taken up. */
export interface Extent {
  /** Up to the last filled cell of each row. */
  cells: number;
  filled: number;
  rows: number;
}

/** Gathers one sheet's rows. Cells that hold only formatting cost nothing, however far out they are. */
export class Worksheet implements XmlReader {
  private readonly byLine = new Map<number, Row>();
  private line = 0;
  private lastLine = 0;
  private column = -1;
  private hollow: number[] = [];
  private cell: StoredCell & { isFormula?: boolean } = { type: 'n' };

  constructor(
    private readonly values: CellValues,
    private readonly extent: Extent,
  ) {}

  get rows(): Row[] {
    return [...this.byLine.values()]
      .filter((row) => row.unsaved ?? withoutHollows(row).some(Boolean))
      .sort((one, other) => one.line - other.line);
  }

  /** A row or a cell without an address follows the one before. */
  open(element: string, { r: address, t: type = 'n', s: style, ref }: Attributes, parent?: string): void {
    if (element === 'c' && parent === 'row') {
      this.column = address === undefined ? this.column + 1 : placeAt(address).column;
      this.cell = { type, style };
    } else if (element === 'row' && parent === 'sheetData') {
      this.line = address === undefined ? this.line + 1 : placeAt(`A${address}`).line;
      this.column = -1;
    } else if (element === 'f') this.cell.isFormula = true;
    // A formula that gives text may give none, and that is a value too.
    else if (element === 'v' && this.cell.type === 'str') this.cell.value = '';
    else if (element === 'mergeCell' && ref) this.merge(ref);
  }

  text(text: string, element?: string, parent?: string): void {
    if (element === 'v' || isCellText(element, parent)) this.cell.value = (this.cell.value ?? '') + text;
  }

  close(element: string): void {
    if (element === 'c') this.closeCell();
    if (element !== 'row' || this.hollow.length === 0) return;
    const row = this.byLine.get(this.line);
    if (row) row.hollow = this.hollow;
    this.hollow = [];
  }

  private closeCell(): void {
    const { isFormula, type, value } = this.cell;
    const text = this.values.textOf(this.cell);
    const isUnsaved = isFormula && value === undefined;
    if (isFormula && !isUnsaved && Number(type === 'n' ? value : text) === 0) this.hollow.push(this.column);
    if (!text && !isUnsaved) return;

    const row = this.byLine.get(this.line) ?? this.newRow();
    this.take(Math.max(0, this.column + 1 - row.cells.length), 1);
    while (row.cells.length < this.column) row.cells.push('');
    row.cells[this.column] = text;
    if (isUnsaved) (row.unsaved ??= []).push(this.column);
  }

  private newRow(): Row {
    if (this.line > LAST_ROW || ++this.extent.rows > LAST_ROW) throw tooFarOut();
    const row = { line: this.line, cells: [] };
    this.byLine.set(this.line, row);
    this.lastLine = Math.max(this.lastLine, this.line);
    return row;
  }

  private merge(range: string): void {
    const [from = '', to = from] = range.split(':');
    if (!ADDRESS.test(from) || !ADDRESS.test(to)) return;
    const { line: top, column } = placeAt(from);
    const bottom = Math.min(placeAt(to).line, this.lastLine);
    const text = this.byLine.get(top)?.cells[column];
    if (!text) return;
    for (let line = top + 1; line <= bottom; line++) {
      const row = this.byLine.get(line);
      this.take(1, row ? 1 : 0);
      if (row) (row.merged ??= {})[column] = text;
    }
  }

  private take(cells: number, filled: number): void {
    this.extent.cells += cells;
    this.extent.filled += filled;
    if (this.extent.cells > MOST_CELLS) throw tooFarOut();
    if (this.extent.filled > MOST_FILLED_CELLS) throw holdsTooMuch('1.5 million filled cells');
  }
}

function placeAt(address: string): { line: number; column: number } {
  const [, letters, digits] = ADDRESS.exec(address) ?? [];
  if (!letters) throw new Error(`${address} is not a cell's address`);
  return { line: Number(digits), column: columnAt(letters) };
}

function tooFarOut(): Refusal {
  return Refusal.tooLarge(
    `This workbook has cells too far out: the limit is ${LAST_ROW.toLocaleString('en')} rows, and ` +
      `${MOST_CELLS.toLocaleString('en')} cells counting the empty ones between. ` +
      'Delete what lies beyond the scores (Ctrl+End goes there).',
  );
}
