import type { EarnedView } from './earned.view';
import type { IdAndNameView } from './fixture.view';

export class CountedGameView {
  gameId!: string;
  fixtureId!: string;
  date!: string | null;
  score!: number;
}

export class CarriedView {
  games!: number;
  pins!: number;
}

export class HandicapExplanationView {
  playerId!: string;
  player!: string;
  average!: number | null;
  averageFrom!: 'given' | 'entering' | 'games' | 'first-night' | 'none';
  handicap!: number | null;
  enteringAverage!: number | null;
  /** Their earlier games or, for a first night, those of that night. */
  games!: CountedGameView[];
  /** What they brought from earlier weeks, which is in `pins`. */
  carried!: CarriedView | null;
  pins!: number;
  /** The working, a sentence for each step. */
  steps!: string[];
}

export class FixtureShareView {
  fixtureId!: string;
  round!: number | null;
  date!: string | null;
  side!: 'home' | 'away';
  /** Null for a bye. */
  opponent!: IdAndNameView | null;
  result!: 'won' | 'drawn' | 'lost';
  for!: number;
  against!: number;
  points!: number;
  /** The fixture's own, so home first. */
  earned!: EarnedView[];
  awarded!: boolean;
  /** False when either entrant's results are struck. */
  counts!: boolean;
}

export class PointsExplanationView {
  entrantId!: string;
  name!: string;
  /** Those of the fixtures that count, and the adjustments. */
  points!: number;
  /** Those played or awarded, by date. */
  fixtures!: FixtureShareView[];
  /** As they were made. Their reasons are in the audit log. */
  adjustments!: number[];
}
