import { GameClashView } from '@scorebook/bowling';
import { FactsView, WarningView } from '@scorebook/event-store';
import { ColumnRoleView, SheetPreviewView } from '@scorebook/imports';

export class FaultView extends FactsView {
  /** In a malformed request. */
  field?: string;
  /** In a refused file. */
  line?: number;
  /** The workbook's tab, if several were read. */
  sheet?: string;
  /** With import-changed or play-in-progress: what stands in the way. */
  id?: string;
  /** What that is, such as `game`. */
  kind?: string;
  frame?: number;
  /** Where a sheet's row clashes with what is recorded: what the row has. */
  inFile?: string;
  message!: string;
  /** The message for someone at a page, where that has ids or the names of fields, options or commands. */
  plain?: string;
  /** The field of an import that would settle it. */
  option?: string;
}

export class BadLineView {
  line!: number;
  /** The workbook's tab. */
  sheet?: string;
  text!: string;
}

export class ProblemView {
  type!: string;
  title!: string;
  status!: number;
  /** Stable, for programs. */
  code!: string;
  /** What is wrong and what to do, for people. */
  detail!: string;
  /** The detail for someone at a page, where that has ids or the names of fields, options or commands. */
  plain?: string;
  /** The field of an import that would settle it. */
  option?: string;
  /** At most 100. */
  errors?: FaultView[];
  /** How many errors there are beyond those. */
  moreErrors?: number;
  /** With in-doubt: the guesses that have not been accepted. */
  doubts?: WarningView[];
  /** The lines of a file that could not be read. Put right, they can be sent back as `mends`. */
  badLines?: BadLineView[];
  /** A recorded game, and the game file that disagrees with it. */
  clash?: GameClashView;
  /** How each column of a refused sheet was read. */
  columns?: ColumnRoleView[];
  preview?: SheetPreviewView;
  /** Which command of a batch, from 0. */
  index?: number;
}
