// What a member needs in a back room with no signal. It is kept in their browser whenever there is one.

import { Refused } from '../api/failures';
import type { Schemas } from '../api/types';
import type { Competition, Competitor } from '../competitions/competition';
import type { Asked } from '../live/answers';
import { member } from '../session/caller';
import { lastSeen } from '../session/last-seen';

export type Overview = Schemas['OverviewView'] & {
  competitions: Competition[];
  /** For a card's starts and averages, by the id of each competition in which they are a captain. */
  competitors: Partial<Record<string, Competitor[]>>;
};

/** It ends in a topic that it follows, as last-seen asks. */
export const pocketOf = (playerId: string) => `pocket ${playerId}`;

/** Until an answer comes, what the pocket has of it. */
export function orFromPocket<Answer>(
  asked: Asked<Answer>,
  find: (overview: Overview) => Answer | undefined,
): Asked<Answer> {
  const { playerId } = member() ?? {};
  if (!playerId || asked.answer || asked.failure instanceof Refused) return asked;
  const overview = lastSeen(pocketOf(playerId)) as Overview | undefined;
  return { ...asked, answer: overview && find(overview) };
}
