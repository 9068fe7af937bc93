import { ReceiptView } from '@scorebook/event-store';

export class MatchPlayerView {
  id!: string;
  name!: string;
  framesWon!: number;
}

export class MatchChoicesView {
  startFrame!: boolean;
}

export class MatchView {
  id!: string;
  version!: number;
  status!: 'in-progress' | 'finished' | 'void';
  playedOn!: string;
  players!: MatchPlayerView[];
  /** Null until the match is over, and when it finishes level. */
  winner!: string | null;
  winnerId!: string | null;
  /** Their ids, in the order played, void frames included. */
  frames!: string[];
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
}
