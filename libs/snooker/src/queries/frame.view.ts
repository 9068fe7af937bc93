import { ReceiptView, StepView, WarningView } from '@scorebook/event-store';

export class PottedView {
  red!: number;
  yellow!: number;
  green!: number;
  brown!: number;
  blue!: number;
  pink!: number;
  black!: number;
}

export class PartnerView {
  id!: string;
  name!: string;
}

/** A player or, in doubles, a pair under its first player's name. */
export class SideView {
  id!: string;
  name!: string;
  /** Null in singles. */
  partner!: PartnerView | null;
  score!: number;
  /** Null where only the score was written down, and so are fouls and potted. */
  highestBreak!: number | null;
  fouls!: number | null;
  potted!: PottedView | null;
  /** In the order made, the one in progress included. */
  breaks!: number[];
}

export class FrameChoicesView {
  /** The balls that PotBall would fairly pot. */
  pot!: string[];
  nominate!: string[];
  freeBall!: string[];
  playAgain!: boolean;
  chooseStriker!: boolean;
  /** The least that CallFoul accepts. */
  lowestFoul!: number | null;
  undo!: boolean;
  /** Once play has finished: the time from which an undo needs an admin key and a reason. */
  undoNeedsAdminFrom?: string;
}

export class FrameView {
  id!: string;
  version!: number;
  status!: 'in-progress' | 'finished' | 'void';
  /** When its result was last changed, after it first had one. */
  correctedAt!: string | null;
  playedOn!: string;
  matchId!: string | null;
  players!: SideView[];
  /** Each side's starting score; null where only the score was written down. */
  handicaps!: number[] | null;
  atTable!: string | null;
  atTableId!: string | null;
  /** The person at the table, who in doubles may be the partner. */
  striker!: string | null;
  strikerId!: string | null;
  /** A ball, or `colour` for one of the striker's choice. */
  ballOn!: string | null;
  nominated!: string | null;
  freeBall!: string | null;
  respottedBlack!: boolean;
  redsLeft!: number;
  /** The kinds of ball on the table. */
  ballsLeft!: string[];
  currentBreak!: number;
  pointsRemaining!: number;
  snookersRequired!: number | null;
  winner!: string | null;
  winnerId!: string | null;
  steps!: number;
  /** Only its score was written down. */
  written!: boolean;
  /** What a scoring pad may offer now. */
  choices!: FrameChoicesView;
}

export class FramePageView {
  items!: FrameView[];
  next!: string | null;
}

export class FrameStepView extends StepView {
  /** The person at the table before the step; `player` is their side. */
  striker!: string;
  strikerId!: string;
  frame!: FrameView;
}

export class FrameReplayView {
  steps!: FrameStepView[];
}

export class FrameAnswerView extends ReceiptView {
  frame!: FrameView;
  newPlayers?: string[];
  warnings!: WarningView[];
}
