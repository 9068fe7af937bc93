import type { UnitOfWork, Work } from '@scorebook/event-store';
import { type Newcomers, describeNewcomers, noNewcomers } from '@scorebook/players';
import type { MatchAnswerView } from '../queries/match.view';
import { showMatch } from '../queries/show-match';

/** The work of a command that answers with a match, whose id `decide` gives. */
export function changeMatch(
  decide: (unit: UnitOfWork, newcomers: Newcomers) => Promise<string>,
): Work<{ matchId: string; newcomers: Newcomers }, MatchAnswerView> {
  return {
    async decide(unit) {
      const newcomers = noNewcomers();
      return { matchId: await decide(unit, newcomers), newcomers };
    },
    answer: async ({ matchId, newcomers }, records) => ({
      match: await showMatch(records, matchId),
      newPlayers: (await describeNewcomers(records, newcomers)).newPlayers,
    }),
  };
}
