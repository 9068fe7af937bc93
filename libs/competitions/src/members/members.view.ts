import type { FixtureView, IdAndNameView } from '../queries/fixture.view';
import { type CompetitionPlayerView, type StandingView, TableRowView } from '../queries/tables.view';

export class CaptainKeyView {
  player!: string;
  playerId!: string;
  /** The sides that they captain in this competition. */
  entrants!: IdAndNameView[];
  /** The key's. */
  name!: string;
  /** Shown this once. Null if they already had it. */
  key!: string | null;
  /** It signs them in. Null without a new key, or without SCOREBOOK_PUBLIC_URL. */
  link!: string | null;
}

export class CaptainKeysView {
  items!: CaptainKeyView[];
}

export class PartStandingView extends TableRowView {
  part!: string;
  sharesPosition!: boolean;
}

export class EntryView {
  competitionId!: string;
  competition!: string;
  sport!: 'snooker' | 'bowling';
  format!: 'league' | 'knockout';
  captain!: boolean;
  /** Their side's row of the table. */
  standing!: StandingView;
  /** Another side is level with it. */
  sharesPosition!: boolean;
  /** Its row in the table of each part of the season. */
  parts!: PartStandingView[];
  /** How many rows a table has. */
  entrants!: number;
  /** Their own, with the average and handicap for their next fixture. Null for a captain who does not play. */
  figures!: CompetitionPlayerView | null;
}

export class OverviewView {
  player!: string;
  playerId!: string;
  /** Their sides in open competitions. The fixtures below are those sides'. */
  entries!: EntryView[];
  /** The next five, from today on. */
  next!: FixtureView[];
  /** Those whose waiting card the reader may see. */
  cards!: FixtureView[];
  /** The last twenty that are past and have neither a result nor a card, the latest first. */
  overdue!: FixtureView[];
  /** The last five results, the latest first. */
  results!: FixtureView[];
}

export class InboxCountsView {
  disputed!: number;
  waiting!: number;
  overdue!: number;
}

/** Of open competitions. Each list has the oldest fixture first. */
export class InboxView {
  /** Of all there are, whatever the limit. */
  counts!: InboxCountsView;
  disputed!: FixtureView[];
  waiting!: FixtureView[];
  /** Past, with neither a result nor a card. */
  overdue!: FixtureView[];
}
