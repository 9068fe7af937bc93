export class HighlightView {
  /** fifty, century, maximum, two-hundred or perfect-game. */
  type!: string;
  playerId!: string;
  player!: string;
  /** The break or the score. */
  value!: number;
}

export class ResultView {
  /** Of the last event that gave, changed or took away its result. */
  position!: number;
  /** frame, match, game or fixture: the name of the field that holds its present state. */
  kind!: string;
  id!: string;
  status!: string;
  highlights!: HighlightView[];
}

export class ResultPageView {
  items!: ResultView[];
}
