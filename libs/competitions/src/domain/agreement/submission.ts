import type { Stamp } from '@scorebook/event-store';
import type { LineUp, PlayResult } from '../play';
import type { Pair, SideName } from '../sides';
import type { CaptainsCard } from './card';

/** A match or game as it would be recorded. With these a card can be scored at any time, as handicaps change. */
export type Foreseen =
  (LineUp & { playedOn: string; result: PlayResult }) | { playedOn: string; forfeitedBy: SideName };

export interface Submitted {
  submissionId: string;
  between: Pair<string | null>;
  side: SideName;
  /** The captain. */
  playerId: string;
  card: CaptainsCard;
  plays: Foreseen[];
  /** The code of each doubt that the captain accepted. */
  accepted: string[];
  /** It is a correction. */
  replace: boolean;
  reason?: string;
}

export type Confirmation = 'agreed' | 'settled';

export type SubmissionEvent =
  | { type: 'CardSubmitted'; data: Submitted }
  | { type: 'CardDisputed'; data: { submissionId: string; playerId?: string; reason: string } }
  | { type: 'CardSetAside'; data: { submissionId: string } }
  | { type: 'CardConfirmed'; data: { submissionId: string; playerId?: string; agreement: Confirmation } };

export interface Submission extends Submitted {
  submittedAt: string;
  dispute?: { reason: string; disputedAt: string; times: number };
  /** The other side's card, whose place this side took. */
  earlier?: Submission;
}

/** What a fixture keeps of its captains' cards. */
export interface Submissions {
  submission?: Submission;
  /** The captain of each that there has been. */
  submitterIds?: string[];
  /** The last that was confirmed, and where in the log. */
  confirmed?: { agreement: Confirmation; position: number };
}

export function submissionsAfter(
  { submission, submitterIds = [] }: Submissions,
  { type, data }: SubmissionEvent,
  { position, recordedAt }: Stamp,
): Submissions {
  switch (type) {
    case 'CardSubmitted': {
      const last = submission?.between.join() === data.between.join() ? submission : undefined;
      const earlier = last?.side === data.side ? last.earlier : last && { ...last, earlier: undefined };
      return {
        submission: { ...data, submittedAt: recordedAt, earlier },
        submitterIds: [...submitterIds, data.playerId],
      };
    }
    case 'CardDisputed': {
      const times = (submission?.dispute?.times ?? 0) + 1;
      return {
        submission: submission && {
          ...submission,
          dispute: { reason: data.reason, disputedAt: recordedAt, times },
        },
      };
    }
    case 'CardSetAside':
      return { submission: undefined };
    case 'CardConfirmed':
      return { submission: undefined, confirmed: { agreement: data.agreement, position } };
  }
}

/** Ends the card that waits, if there is one, where no other event of its fixture's does. */
export const settingAside = ({ submission }: Submissions): SubmissionEvent[] =>
  submission ? [{ type: 'CardSetAside', data: { submissionId: submission.submissionId } }] : [];

/** A card is between two entrants, so it lapses if a knockout's earlier round sends up another. */
export const waitingIn = (
  { submission }: Submissions,
  between: Pair<string | null>,
): Submission | undefined => (submission?.between.join() === between.join() ? submission : undefined);

/** The day of all of a card's play, if it has just one. */
export function dayOfAll(plays: readonly { playedOn: string }[]): string | undefined {
  const [first] = plays;
  return plays.every(({ playedOn }) => playedOn === first?.playedOn) ? first?.playedOn : undefined;
}
