import { ApiProperty } from '@nestjs/swagger';
import { ReceiptView, WarningView } from '@scorebook/event-store';

export class ColumnRoleView {
  heading!: string;
  /** `ignore` for a column that is not read. */
  role!: string;
}

export class SheetPreviewView {
  /** One for each of `columns`. A letter names a column whose heading is empty or repeated. */
  letters!: string[];
  /** The first rows under the header, each with a cell for each of `columns`. */
  // Left to the compiler's plugin, a nested array gets a schema that is not valid.
  @ApiProperty({ type: 'array', items: { type: 'array', items: { type: 'string' } } })
  rows!: string[][];
}

export class ChangeView {
  /** The game or match. */
  id!: string;
  /** The row that differs. */
  line!: number;
  /** The workbook's tab, if several were read. */
  sheet?: string;
  /** These four are of the recorded game or match. */
  playedOn?: string;
  number?: number | null;
  lane?: string | null;
  players?: string[];
  /** In words; null for a bowler who is added. */
  before!: string | null;
  /** In words; null for a bowler who is left out. */
  after!: string | null;
}

export class ImportAnswerView extends ReceiptView {
  /** What UndoImport takes; null if nothing was written. */
  importId!: string | null;
  newPlayers!: string[];
  warnings!: WarningView[];
  /** Only in a dry run: all that would change in what is recorded. */
  changes?: ChangeView[];
}

export class SheetImportView extends ImportAnswerView {
  /** These three count a result sheet's matches, or a score sheet's games. */
  imported!: number;
  unchanged!: number;
  replaced!: number;
  columns!: ColumnRoleView[];
  /** Only in a dry run. */
  preview?: SheetPreviewView;
}
