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
  rows!: string[][];
}

export class SheetImportView extends ReceiptView {
  /** These three count a result sheet's matches, or a score sheet's games. */
  imported!: number;
  unchanged!: number;
  replaced!: number;
  newPlayers!: string[];
  warnings!: WarningView[];
  columns!: ColumnRoleView[];
  /** Only in a dry run. */
  preview?: SheetPreviewView;
}
