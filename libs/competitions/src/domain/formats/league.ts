import { Refusal } from '@scorebook/refusal';
import type { Entrant } from '../competition/competition';
import { type Pairing, roundRobins, roundsInRobin, takingTurns } from '../draws';
import { MOST, checkLimit } from '../limits';
import { hasResult } from '../scoring/scored';
import { type Chance, type DrawOptions, type Drawn, type Format, checkLanes, wrongFormat } from './format';

export const league: Format = {
  isBracket: false,
  draw,
  advance: (fixtures) => fixtures,
  isDecided: hasResult,
  winnerOf: (_fixtures, leaderId) => leaderId,
};

function draw(entrants: Entrant[], options: DrawOptions, chance: Chance): { fixtures: Drawn[] } {
  const { meetings = 1, rounds = meetings * roundsInRobin(entrants.length) } = options;
  if (options.bestOf) throw wrongFormat("bestOf is for a knockout's rounds; a league has it in its rules.");
  if (options.hat) throw wrongFormat('places is for a knockout; in a league everyone meets everyone.');
  if (options.rounds !== undefined && options.meetings !== undefined)
    throw Refusal.malformed({
      field: 'rounds',
      message: 'Give rounds or meetings, not both: each says how long the league is.',
    });
  checkLimit(rounds * Math.ceil(entrants.length / 2), MOST.fixtures, 'fixtures in a competition');

  const skipped = new Set(options.skipRounds);
  const numbers: number[] = [];
  for (let round = 1; numbers.length < rounds; round++) if (!skipped.has(round)) numbers.push(round);
  const last = numbers.at(-1) ?? 0;
  checkLimit(last, MOST.fixtures, 'rounds in a league');
  const dates = options.datesOf(last);
  const order = takingTurns(entrants, ({ venue, homeDay }) =>
    venue ? `${homeDay ?? ''} ${options.folded(venue)}` : undefined,
  );
  const fixtures = roundRobins(order, rounds).flatMap((pairings, index) => {
    const round = numbers[index] ?? 0;
    return fixturesOfRound(pairings, { ...options, round, date: dates[round - 1] }, chance);
  });
  return { fixtures };
}

interface Round extends Pick<DrawOptions, 'onOrAfter' | 'lanes'> {
  round: number;
  date?: string | null;
}

/** Each falls on its home side's first home day, from the round's date on. */
export function fixturesOfRound(
  pairings: Pairing<Entrant>[],
  terms: Round,
  chance: Pick<Chance, 'newId'>,
): Drawn[] {
  const { round, date = null, lanes } = terms;
  checkLanes(lanes, pairings.length);
  return pairings.map(([{ entrantId, homeDay }, away], index) => ({
    id: chance.newId(),
    round,
    scheduledFor: date && homeDay ? terms.onOrAfter(date, homeDay) : date,
    entrantIds: [entrantId, away?.entrantId ?? null],
    from: null,
    bestOf: null,
    lane: lanes?.[index],
  }));
}
