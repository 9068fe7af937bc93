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
