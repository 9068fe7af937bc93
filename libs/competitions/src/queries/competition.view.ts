import { ReceiptView } from '@scorebook/event-store';
import type { FixtureView, IdAndNameView } from './fixture.view';

export class PointsRuleView {
  win?: number;
  draw?: number;
  loss?: number;
  frame?: number;
  match?: number;
  game?: number;
  series?: number;
}

export class HandicapRuleView {
  basis!: number;
  percent!: number;
  most?: number;
}

/** Every rule of the competition's sport, and none of the other's. */
export class RulesView {
  matches?: number;
  bestOf?: number;
  playAll?: boolean;
  reds?: number;
  scoreBy?: 'frames' | 'matches';
  handicaps?: 'none' | 'own' | 'difference';
  teamSize?: number;
  games?: number;
  /** Null is scratch. */
  handicap?: HandicapRuleView | null;
  enteringGames?: number;
  blindPenalty?: number;
  vacancyScore?: number;
  points!: PointsRuleView;
  tieBreaks!: string[];
}

export class EntrantView {
  id!: string;
  /** Its own, or else its players' names. */
  name!: string;
  /** Whether the name is its own. */
  named!: boolean;
  players!: IdAndNameView[];
  seed!: number | null;
  withdrawn!: boolean;
  /** It has withdrawn, and its results are in nobody's row. */
  struck!: boolean;
}

export class CompetitionView {
  id!: string;
  version!: number;
  name!: string;
  sport!: 'snooker' | 'bowling';
  format!: 'league' | 'knockout';
  season!: string | null;
  seasonId!: string | null;
  status!: 'open' | 'closed';
  rules!: RulesView;
  entrants!: EntrantView[];
  /** A knockout's once its final is won; a league's once it is closed with one entrant first alone. */
  winner!: string | null;
  winnerId!: string | null;
}

export class CompetitionPageView {
  items!: CompetitionView[];
  next!: string | null;
}

export class CompetitionAnswerView extends ReceiptView {
  competition!: CompetitionView;
  newPlayers!: string[];
  /** Only from a draw. */
  fixtures?: FixtureView[];
}
