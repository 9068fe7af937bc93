import { ApiProperty } from '@nestjs/swagger';
import type { EarnedView } from './earned.view';

export class CardBreakView {
  player!: string;
  points!: number;
}

export class CardMatchView {
  matchId?: string;
  /** Home first, as are the pairs below. */
  players?: string[];
  partners?: string[];
  frames?: string;
  framesWon?: number[];
  breaks?: CardBreakView[];
  forfeitedBy?: 'home' | 'away';
}

export class CardLineView {
  player!: string;
  @ApiProperty({
    type: 'array',
    items: {
      oneOf: [
        { type: 'integer', nullable: true },
        { type: 'string', enum: ['blind'] },
      ],
    },
  })
  scores!: (number | 'blind' | null)[];
}

/** As SubmitCard takes it, with each player under their present name. */
export class CardView {
  playedOn?: string;
  lane?: string;
  /** In snooker. */
  matches?: CardMatchView[];
  /** In bowling. */
  home?: CardLineView[];
  away?: CardLineView[];
}

export class CaptainView {
  id!: string;
  name!: string;
}

export class DisputeView {
  reason!: string;
  disputedAt!: string;
}

export class SubmittedCardView {
  id!: string;
  side!: 'home' | 'away';
  submittedAt!: string;
  submittedBy!: CaptainView;
  card!: CardView;
  /** It would replace what is recorded. */
  corrects!: boolean;
  reason?: string;
  /** The codes of the doubts that its captain accepted. */
  accepted!: string[];
  /** What it would give if it were confirmed now, as are the fields below. */
  score!: number[];
  points!: number[];
  earned!: EarnedView[];
  outcome!: 'home' | 'away' | 'draw' | 'neither' | null;
  /** Each match's frames, or each game's totals with handicap. */
  @ApiProperty({ type: 'array', items: { type: 'array', items: { type: 'number' } } })
  scores!: number[][];
  dispute?: DisputeView;
}

export class SubmissionView extends SubmittedCardView {
  /** The other side's card, whose place this side took. */
  earlier?: SubmittedCardView;
}
