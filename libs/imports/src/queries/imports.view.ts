import { ReceiptView } from '@scorebook/event-store';

export class ImportView {
  id!: string;
  /** `game` for a game file, `scores` for a score sheet, `results` for a result sheet, `league` for a league sheet. */
  kind!: string;
  recordedAt!: string;
  /** The key's name. */
  recordedBy!: string;
  /** The first and last days of the play that it wrote. */
  from!: string | null;
  to!: string | null;
  imported!: number;
  replaced!: number;
  status!: 'recorded' | 'undone';
}

export class ImportPageView {
  items!: ImportView[];
  next!: string | null;
}

export class UndoImportView extends ReceiptView {
  /** The games and matches that it had made. */
  voided!: number;
  /** Those that are again as they were. */
  restored!: number;
  removedPlayers!: string[];
}
