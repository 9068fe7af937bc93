import { ColumnRoleView, SheetImportView, SheetPreviewView } from '@scorebook/imports';
import { TableRowView } from '../queries/tables.view';

export class LeagueTabView {
  /** Null for text. */
  name!: string | null;
  shape!: 'rosters' | 'fixtures' | 'snooker-cards' | 'bowling-cards';
  columns!: ColumnRoleView[];
  /** Only in a dry run. */
  preview?: SheetPreviewView;
}

export class PreviewTeamView {
  name!: string;
  isNew!: boolean;
  players!: string[];
}

export class PreviewFixtureView {
  round!: number | null;
  date!: string | null;
  home!: string | null;
  away!: string | null;
  status!: string;
  score!: number[];
  points!: number[];
}

export class LeaguePreviewView {
  teams!: PreviewTeamView[];
  fixtures!: PreviewFixtureView[];
  table!: TableRowView[];
}

/** `imported`, `unchanged` and `replaced` count fixtures. */
export class LeagueSheetView extends SheetImportView {
  /** How many it entered. */
  entrants!: number;
  /** That of each of `tabs`. */
  shape!: string[];
  tabs!: LeagueTabView[];
  /** Only in a dry run: the whole competition as it would be. */
  league?: LeaguePreviewView;
}
