import { ApiProperty } from '@nestjs/swagger';
import type { GameView } from '@scorebook/bowling';
import { ReceiptView, type WarningView } from '@scorebook/event-store';
import type { MatchView } from '@scorebook/snooker';
import { BOWLING_EARNINGS } from '../domain/scoring/bowling';
import { SNOOKER_EARNINGS } from '../domain/scoring/snooker';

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

export class EarnedView {
  @ApiProperty({ enum: [...SNOOKER_EARNINGS, ...BOWLING_EARNINGS, 'award'] })
  for!: string;
  points!: number[];
}

export class FixtureView {
  id!: string;
  version!: number;
  competitionId!: string;
  round!: number | null;
  scheduledFor!: string | null;
  /** That of its earliest play, or else `scheduledFor`. */
  date!: string | null;
  status!: 'scheduled' | 'in-progress' | 'played' | 'awarded' | 'cancelled';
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
  /** Frames or matches, or pins with handicap; home first. */
  score!: number[];
  points!: number[];
  /** What the points are made of. */
  earned!: EarnedView[];
  outcome!: 'home' | 'away' | 'draw' | 'neither' | null;
  winner!: string | null;
  winnerId!: string | null;
  /** In snooker. */
  matches?: FixtureMatchView[];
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
