import type { Words } from '@scorebook/refusal';
import type { Facts, Scoresheet } from '../facts';
import type { HeldPlay } from '../fixture/fixture';
import type { Meeting } from '../fixture/meeting';
import type { LineUp, Place, PlayResult } from '../play';
import type { PastGames } from '../scoring/past-games';
import type { FixtureStatus, Result, ScoredFixture } from '../scoring/scored';
import type { Side } from '../sides';
import type { Listed, Played } from '../tables/players';

/** A fixture with what can be told before any scoring. */
export interface DatedScoresheet extends Scoresheet {
  plays: HeldPlay[];
  date: string | null;
  status: FixtureStatus;
}

/** What a sport makes of a fixture. */
export type Figures = Result &
  Partial<
    Pick<
      ScoredFixture,
      'matches' | 'games' | 'breaks' | 'scratchPins' | 'aggregate' | 'seriesPoints' | 'bowled' | 'averagesAt'
    >
  >;

/** It is given fixtures in date order. */
export type Scorer = (sheet: DatedScoresheet, past: PastGames) => Figures;

/** A sport under one competition's rules. */
export interface Scoring<Play extends PlayResult = PlayResult, Player extends Listed = Listed> {
  /** How many matches or games make a fixture. */
  plays: number;
  playsRule: 'matches' | 'games';
  /** The most that a side may have in one of them. */
  sideSize: number;
  playsByes: boolean;
  /** A fixture's result rests on its players' earlier ones. */
  usesAverages: boolean;
  /** It rests on the points of each frame. */
  usesFrames: boolean;
  /** What the rules pay for that a team score does not tell. */
  untoldByScore: string | undefined;
  lineUpIn(play: Play, places: Place[], sideOf: (playerId: string) => Side): LineUp;
  /**
   * The line-up once the players have changed. Whoever was in it stays on their side, so two names that were the
   * wrong way round swap their scores. A newcomer takes the place of the one whom they replace.
   */
  lineUpAfter(meeting: Meeting, lineUp: LineUp, before: Play, after: Play): LineUp;
  scorer(facts: Facts): Scorer;
  /** What the rules need of a match or game that this one does not tell. */
  lackIn?(play: Play): string | undefined;
  /** Why a match or game is unlikely to be one of a fixture of that length, if it is. */
  doubtAbout?(play: Play, bestOf: number | null): Words | undefined;
  /** `startOf` gives a handicap that is set, and not worked out. */
  players(facts: Facts, fixtures: readonly Played[], startOf: (playerId: string) => number): Player[];
  order(one: Player, other: Player): number;
}
