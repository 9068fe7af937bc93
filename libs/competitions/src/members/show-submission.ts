import { type Author, actsAs } from '@scorebook/access';
import type { Records } from '@scorebook/event-store';
import { playersNow } from '@scorebook/players';
import { scoredWith } from '../domain/agreement/agreement';
import { everyoneOnCard, renamed } from '../domain/agreement/card';
import { type Submission, dayOfAll, waitingIn } from '../domain/agreement/submission';
import { captaincyIn } from '../domain/competition/captains';
import type { Scoresheet } from '../domain/facts';
import type { Pair } from '../domain/sides';
import type { SubmissionView, SubmittedCardView } from '../queries/submission.view';
import type { Scored } from '../records/stored';

/** The card that waits, if there is one and the reader may see it: as a captain of either side, or from a viewer up. */
export async function showSubmission(
  records: Records,
  scored: Scored,
  sheet: Scoresheet,
  between: Pair<string | null>,
  reader?: Author,
): Promise<SubmissionView | undefined> {
  const { competition, who } = scored;
  const waiting = waitingIn(sheet.state, between);
  if (!waiting) return undefined;
  const isCaptain =
    reader?.playerId && captaincyIn(competition, between, who(reader.playerId), who).includes(true);
  if (!isCaptain && !actsAs(reader, 'viewer')) return undefined;
  const earlier = waiting.earlier && (await viewOfCard(records, scored, sheet, waiting.earlier));
  return Object.assign(await viewOfCard(records, scored, sheet, waiting), { earlier });
}

async function viewOfCard(
  records: Records,
  scored: Scored,
  sheet: Scoresheet,
  submission: Submission,
): Promise<SubmittedCardView> {
  const { submissionId: id, side, submittedAt, playerId, card, plays, replace, reason, dispute } = submission;
  const players = await playersNow(records, [playerId, ...everyoneOnCard(card)]);
  const { score, points, earned, outcome, matches, games } = scoredWith(scored, sheet, plays);
  return {
    id,
    side,
    submittedAt,
    submittedBy: { id: players(playerId).id, name: players(playerId).name },
    card: { ...renamed(card, (each) => players(each).name), playedOn: dayOfAll(plays) },
    corrects: replace,
    reason,
    accepted: [...new Set(submission.accepted)],
    ...{ score, points, earned, outcome },
    scores: [...matches.map(({ framesWon }) => framesWon), ...games.map(({ totals }) => totals)],
    dispute: dispute && { reason: dispute.reason, disputedAt: dispute.disputedAt },
  };
}
