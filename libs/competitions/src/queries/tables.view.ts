export class TableRowView {
  /** Entrants who are level share one: 1, 2, 2, 4. */
  position!: number;
  name!: string;
  played!: number;
  won!: number;
  drawn!: number;
  lost!: number;
  for!: number;
  against!: number;
  /** With any adjustment. */
  points!: number;
}

export class StandingView extends TableRowView {
  entrantId!: string;
  adjustment!: number;
  withdrawn!: boolean;
  /** In snooker. */
  highestBreak?: number | null;
  /** In bowling: pins without handicap, those of blinds and vacancies included. */
  scratchPins?: number;
  /** Its last five results, oldest first: each won, drawn or lost. */
  form!: string[];
}

export class StandingsView {
  items!: StandingView[];
}

export class EntrantsWeeksView {
  entrantId!: string;
  name!: string;
  /** One for each of `dates`, as are `points`. */
  positions!: number[];
  points!: number[];
}

export class PositionsView {
  /** The last day with a result in each week that has one. */
  dates!: string[];
  /** In the order of the last week's table. */
  items!: EntrantsWeeksView[];
}

/** It has the figures of the competition's sport. */
export class CompetitionPlayerView {
  playerId!: string;
  name!: string;
  /** Null for a stand-in. */
  entrantId!: string | null;
  entrant!: string | null;
  /** Snooker. These four count singles only. */
  matches?: number;
  matchWins?: number;
  frames?: number;
  wins?: number;
  highestBreak?: number | null;
  /** Bowling. */
  games?: number;
  pins?: number;
  highGame?: number | null;
  highSeries?: number | null;
  highHandicapGame?: number | null;
  highHandicapSeries?: number | null;
  enteringAverage?: number | null;
  /** Won against the place opposite: in games that they bowled, and for series that they bowled all of. */
  matchPoints?: number;
  /** For their next fixture, as is `handicap`. */
  average?: number | null;
  averageFrom?: 'given' | 'entering' | 'games' | 'first-night' | 'none';
  handicap!: number | null;
}

export class CompetitionPlayersView {
  items!: CompetitionPlayerView[];
}
