import { ApiProperty } from '@nestjs/swagger';
import type { GameView } from '@scorebook/bowling';
import { ReceiptView, type WarningView } from '@scorebook/event-store';
import type { MatchView } from '@scorebook/snooker';
import type { EarnedView } from './earned.view';
import type { SubmissionView } from './submission.view';

export class IdAndNameView {
  id!: string;
  name!: string;
}

export class FixtureSideView extends IdAndNameView {
  partner!: IdAndNameView | null;
}

export class FixtureMatchView {
  /** Null for a forfeit. */
  matchId!: string | null;
  /** What RemovePlay takes, for a forfeit too. */
  playId!: string;
  status!: 'in-progress' | 'finished';
  /** Home first, as are the pairs below. Null for a forfeit. */
  players!: FixtureSideView[] | null;
  handicaps!: number[];
  framesWon!: number[];
  /** The points of its finished frames, with the starts. Null if it is known only by its count. */
  totals!: number[] | null;
  forfeitedBy!: 'home' | 'away' | null;
}

export class PlaceView {
  /** Null for a vacancy. */
  playerId!: string | null;
  player!: string | null;
  /** A bowler who withdrew is a blind. */
  kind!: 'bowled' | 'blind' | 'vacancy';
  /** Without handicap. Null for a bowler until the game has finished. */
  score!: number | null;
  average!: number | null;
  averageFrom!: 'given' | 'entering' | 'games' | 'first-night' | 'none';
  /** Null for a bowler who has no average yet. */
  handicap!: number | null;
  /** Won against the place opposite, in this game. */
  points!: number;
}

export class FixtureGameView {
  gameId!: string;
  status!: 'in-progress' | 'finished';
  /** With handicap, home first; 0 until the game has finished. */
  totals!: number[];
  /** Whether each side had fewer bowlers than `minimumLineUp`. */
  short!: boolean[];
  /** In a bye, or against a short side, the total that wins the points. */
  target!: number | null;
  points!: number[];
  home!: PlaceView[];
  away!: PlaceView[];
}

export class SeriesPointsView {
  home!: number[];
  away!: number[];
}

export class FixtureView {
  id!: string;
  version!: number;
  /** It changes with any result of its matches or games, which `version` does not. */
  playVersion!: number;
  competitionId!: string;
  /** Its name. */
  competition!: string;
  round!: number | null;
  scheduledFor!: string | null;
  /** That of its earliest play, or else `scheduledFor`. */
  date!: string | null;
  /** Its own, or else the home side's, as is `venue`. */
  time!: string | null;
  venue!: string | null;
  lane!: string | null;
  /** Its date was taken away, and it has had no play since. */
  postponed!: boolean;
  /** `score` where a team score decides it. */
  detail!: 'card' | 'score';
  status!: 'scheduled' | 'in-progress' | 'played' | 'awarded' | 'cancelled';
  /** Null unless a captain's card waits, or one that was confirmed still stands. `settled` is by an admin. */
  agreement!: 'waiting' | 'disputed' | 'agreed' | 'settled' | null;
  /** The card that waits. Only for this fixture's captains, and for keys from viewer up. */
  submission?: SubmissionView;
  /** When its result was last changed, after it first had one. */
  correctedAt!: string | null;
  /** A side's results are struck, so it counts for nothing and takes no play. */
  struck!: boolean;
  /** Null until a knockout's side is known, and where it is nobody. */
  home!: IdAndNameView | null;
  /** Null for a bye too. */
  away!: IdAndNameView | null;
  @ApiProperty({
    type: 'array',
    items: { type: 'string', nullable: true },
    nullable: true,
    description: 'In a knockout, the fixture that each side won to get here, if any. Null in a league.',
  })
  from!: (string | null)[] | null;
  /** In snooker, the length of a live match. */
  bestOf?: number;
  /** Frames, matches or points, or pins with handicap; home first. */
  score!: number[];
  points!: number[];
  /** What the points are made of. */
  earned!: EarnedView[];
  outcome!: 'home' | 'away' | 'draw' | 'neither' | null;
  winner!: string | null;
  winnerId!: string | null;
  /** In snooker. */
  matches?: FixtureMatchView[];
  /** In snooker: all points, with the starts. Null where they are not known. */
  aggregate?: number[] | null;
  /** In bowling: what each place won for its series, where the rules pay for that. */
  seriesPoints?: SeriesPointsView;
  /** In bowling. */
  games?: FixtureGameView[];
}

export class FixturePageView {
  items!: FixtureView[];
  next!: string | null;
}

export class FixtureAnswerView extends ReceiptView {
  fixture!: FixtureView;
  newPlayers!: string[];
  warnings!: WarningView[];
  /** From StartFixtureMatch. */
  match?: MatchView;
  /** From StartFixtureGame. */
  game?: GameView;
}
