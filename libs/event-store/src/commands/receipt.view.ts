import type { Facts, WarningCode } from '@scorebook/refusal';

export class CheckpointView {
  position!: number;
  /** The hash of the event at that position, which proves every event before it. */
  hash!: string;
}

export class ReceiptView {
  /** The last event that the command wrote, or the log's head if it wrote none. */
  receipt!: CheckpointView;
}

/** What a clash, a doubt or a warning is about, where it applies. */
export class FactsView implements Facts {
  /** The recorded game or match. The day, number and lane are its own. */
  gameId?: string;
  matchId?: string;
  playedOn?: string;
  number?: number | null;
  lane?: string | null;
  /** The name that is in question. */
  player?: string;
  /** The recorded players who are concerned. */
  players?: string[];
  /** What is recorded, in words. */
  before?: string;
  /** What was sent, in words. */
  after?: string;
}

export class WarningView extends FactsView {
  code!: WarningCode;
  line?: number;
  /** The workbook's tab, if several were read. */
  sheet?: string;
  /** On the last warning of a code: how many more of that code are not listed. */
  more?: number;
  message!: string;
  /** The message for someone at a page, where that has ids or the names of fields, options or commands. */
  plain?: string;
  /** The field of an import that would settle it. */
  option?: string;
}
