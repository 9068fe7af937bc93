import { AwardView } from '@scorebook/contests';
import { PlayerView } from '@scorebook/players';
import { PottedView } from '@scorebook/snooker';

export class PeriodView {
  from!: string;
  to!: string;
}

export class BowlingFiguresView {
  id!: string;
  name!: string;
  games!: number;
  totalPins!: number;
  /** Rounded half up to two places. */
  average!: number;
  /** With the fraction dropped. */
  leagueAverage!: number;
  highGame!: number;
  lowGame!: number;
  /** The best three games in a row on one day. */
  highSeries!: number | null;
  wins!: number;
  draws!: number;
  strikes!: number;
  strikeRate!: number | null;
  spares!: number;
  spareRate!: number | null;
  /** Games of 200 or more. */
  twoHundreds!: number;
  perfectGames!: number;
  /** The average of the later half of the games, less that of the earlier half; null under 6 games. */
  improvement!: number | null;
}

export class BowlingReportView extends PeriodView {
  players!: BowlingFiguresView[];
}

export class SnookerFiguresView {
  id!: string;
  name!: string;
  frames!: number;
  wins!: number;
  /** Null for someone who has played only doubles. */
  winRate!: number | null;
  matches!: number;
  matchWins!: number;
  highestBreak!: number | null;
  /** Breaks of 50 to 99. */
  fifties!: number;
  centuries!: number;
  /** Null if no frame was scored shot by shot, and so is fouls. */
  potted!: PottedView | null;
  fouls!: number | null;
  /** Doubles are in no other count of frames or matches. */
  doublesFrames!: number;
  doublesWins!: number;
  /** Strokes that potted, over those and the missed pots; null unless a stroke has an `attempt`. */
  potSuccess!: number | null;
}

export class SnookerReportView extends PeriodView {
  players!: SnookerFiguresView[];
}

export class NotQualifiedView {
  sport!: string;
  playerId!: string;
  name!: string;
  played!: number;
  needed!: number;
}

export class AwardsView extends PeriodView {
  awards!: AwardView[];
  notQualified!: NotQualifiedView[];
}

export class ProfileView extends PlayerView {
  /** Career figures; null without a finished game. */
  bowling!: BowlingFiguresView | null;
  /** Career figures; null without a finished frame. */
  snooker!: SnookerFiguresView | null;
}
