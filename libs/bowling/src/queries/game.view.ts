import { ReceiptView, StepView, WarningView } from '@scorebook/event-store';
import { ImportAnswerView } from '@scorebook/imports';

export class RollView {
  pins!: number;
  /** X, /, -, F or the digit. */
  mark!: string;
  /** Earned by a strike or spare in the tenth frame. */
  bonus!: boolean;
}

export class BowlingFrameView {
  rolls!: RollView[];
  /** Null until the frame's bonus is known. */
  runningTotal!: number | null;
}

export class BowlerView {
  id!: string;
  name!: string;
  /** Where only the total is known, rolls, frameScores and frames are empty. */
  detail!: 'rolls' | 'total';
  /** They left early: they keep their rolls, but have no final score or position. */
  withdrawn!: boolean;
  rolls!: number[];
  /** What each of the ten frames is worth so far. */
  frameScores!: number[];
  total!: number;
  finalScore!: number | null;
  position!: number | null;
  currentFrame!: number | null;
  currentRoll!: number | null;
  frames!: BowlingFrameView[];
}

export class GameChoicesView {
  /** The marks that the player on the lane could make: the first for no pins, the next for one, and so on. */
  marks!: string[];
  undo!: boolean;
  /** Once play has finished: the time from which an undo needs an admin key and a reason. */
  undoNeedsAdminFrom?: string;
}

export class GameView {
  id!: string;
  version!: number;
  status!: 'in-progress' | 'finished' | 'void';
  /** When its result was last changed, after it first had one. */
  correctedAt!: string | null;
  playedOn!: string;
  number!: number | null;
  lane!: string | null;
  /** The fixture that it is in, if any. */
  fixtureId!: string | null;
  players!: BowlerView[];
  onLane!: string | null;
  onLaneId!: string | null;
  /** The winner's name, or `Draw: Ann, Bob`. */
  result!: string | null;
  winners!: string[];
  winnerIds!: string[];
  imported!: boolean;
  steps!: number;
  /** What a keypad may offer now. */
  choices!: GameChoicesView;
}

export class GamePageView {
  items!: GameView[];
  next!: string | null;
}

export class GameResultView {
  result!: string;
  winners!: string[];
  winnerIds!: string[];
}

export class GameStepView extends StepView {
  game!: GameView;
}

export class GameReplayView {
  steps!: GameStepView[];
}

export class GameAnswerView extends ReceiptView {
  game!: GameView;
  newPlayers?: string[];
}

export class GameRecordView extends GameAnswerView {
  warnings!: WarningView[];
  /** That game was recorded before with the same totals, and nothing was written. */
  duplicate!: boolean;
}

/** A recorded game beside a file that disagrees with it. A 409 has one too. */
export class GameClashView {
  gameId!: string;
  recorded!: GameView;
  /** The game as the file has it. Its id is empty, and so is that of a player whom nobody knows. */
  file!: GameView;
}

export class GameImportView extends ImportAnswerView {
  result!: string | null;
  /** The file was imported before, and nothing was written. */
  duplicate!: boolean;
  /** It replaced the game, or added rolls or fouls to it. */
  replaced!: boolean;
  game!: GameView;
  /** With the warning game-corrected or game-voided. */
  clash?: GameClashView;
}

export class BowledGameView {
  gameId!: string;
  playedOn!: string;
  number!: number | null;
  score!: number;
  position!: number;
}

export class BowlingHistoryView {
  items!: BowledGameView[];
  next!: string | null;
}
