import { ApiProperty } from '@nestjs/swagger';
import { ReceiptView, WarningView } from '@scorebook/event-store';
import { PartnerView } from './frame.view';

export class MatchPlayerView {
  id!: string;
  name!: string;
  /** Null in singles. */
  partner!: PartnerView | null;
  framesWon!: number;
}

export class MatchBreakView {
  playerId!: string;
  player!: string;
  points!: number;
}

export class MatchChoicesView {
  startFrame!: boolean;
}

export class MatchView {
  id!: string;
  version!: number;
  status!: 'in-progress' | 'finished' | 'void';
  /** When its result was last changed, after it first had one. */
  correctedAt!: string | null;
  playedOn!: string;
  /** The fixture that it is in, if any. */
  fixtureId!: string | null;
  /** How much is known: each stroke, each frame's score, or only the count of frames. */
  detail!: 'shots' | 'scores' | 'count';
  players!: MatchPlayerView[];
  handicaps!: number[];
  /** Null until the match is over, and when it finishes level. */
  winner!: string | null;
  winnerId!: string | null;
  /** Their ids, in the order played, void frames included. */
  frames!: string[];
  /** Who won each of `frames`; null for one that is in progress or void. */
  @ApiProperty({ type: 'array', items: { type: 'string', nullable: true } })
  frameWinnerIds!: (string | null)[];
  /** The ids of the frames of earlier results, which a sheet has replaced. */
  replacedFrames!: string[];
  /** Those whose frame is not known. */
  breaks!: MatchBreakView[];
  /** Null for a result that was only written down, and so is playAll. */
  bestOf!: number | null;
  playAll!: boolean | null;
  choices!: MatchChoicesView;
}

export class MatchPageView {
  items!: MatchView[];
  next!: string | null;
}

export class MatchAnswerView extends ReceiptView {
  match!: MatchView;
  newPlayers!: string[];
  warnings!: WarningView[];
}
