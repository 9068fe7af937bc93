import { roundRobins } from '../draws';
import { MOST, checkLimit } from '../limits';
import { hasResult } from '../scoring/scored';
import { type Format, wrongFormat } from './format';

export const league: Format = {
  isBracket: false,
  draw(entrants, options, chance) {
    const { meetings = 1, bestOf } = options;
    if (bestOf) throw wrongFormat("bestOf is for a knockout's rounds; a league has it in its rules.");
    const inRound = Math.ceil(entrants.length / 2);
    checkLimit(meetings * inRound * (2 * inRound - 1), MOST.fixtures, 'fixtures in a competition');
    const ids = entrants.map(({ entrantId }) => entrantId);
    const rounds = roundRobins(ids, meetings);
    const dates = options.datesOf(rounds.length);
    const fixtures = rounds.flatMap((pairings, index) => {
      const terms = { round: index + 1, scheduledFor: dates[index] ?? null, from: null, bestOf: null };
      return pairings.map((entrantIds) => ({ id: chance.newId(), ...terms, entrantIds }));
    });
    return { fixtures };
  },
  advance: (fixtures) => fixtures,
  isDecided: hasResult,
  winnerOf: (_fixtures, leaderId) => leaderId,
};
