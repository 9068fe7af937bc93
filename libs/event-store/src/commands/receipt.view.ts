import type { WarningCode } from '@scorebook/refusal';

export class CheckpointView {
  position!: number;
  /** The hash of the event at that position, which proves every event before it. */
  hash!: string;
}

export class ReceiptView {
  /** The last event that the command wrote, or the log's head if it wrote none. */
  receipt!: CheckpointView;
}

export class WarningView {
  code!: WarningCode;
  line?: number;
  /** The workbook's tab, if several were read. */
  sheet?: string;
  /** On the last warning of a code: how many more of that code are not listed. */
  more?: number;
  message!: string;
}
