import type { Sport } from '@scorebook/contests';
import type { Aggregate } from '@scorebook/event-store';
import { Refusal } from '@scorebook/refusal';

/** The numeric fields of each sport's report. */
export const FIGURES: Record<Sport, readonly string[]> = {
  bowling: [
    ...[
      'games',
      'totalPins',
      'average',
      'leagueAverage',
      'highGame',
      'lowGame',
      'highSeries',
      'wins',
      'draws',
    ],
    ...['strikes', 'strikeRate', 'spares', 'spareRate', 'twoHundreds', 'perfectGames', 'improvement'],
  ],
  snooker: [
    ...['frames', 'wins', 'winRate', 'matches', 'matchWins', 'highestBreak', 'fifties', 'centuries', 'fouls'],
    ...['doublesFrames', 'doublesWins', 'potSuccess'],
  ],
};

export interface AwardTerms {
  award: string;
  title: string;
  sport: Sport;
  figure: string;
  group: string | null;
  per: 'month' | null;
  qualified: boolean;
}

export type AwardEvent =
  { type: 'AwardDefined'; data: AwardTerms } | { type: 'AwardRetired'; data: Record<string, never> };

export interface ClubAward {
  terms: AwardTerms;
  retired: boolean;
  /** Where its first event stands in the log. */
  position: number;
}

/** One of the club's own. Defining a retired one again continues its stream. */
export const awardAggregate: Aggregate<ClubAward, AwardEvent> = {
  noun: 'award',
  events: {
    AwardDefined: { corrects: 'after the first', freeText: ['award', 'title', 'group'] },
    AwardRetired: { corrects: true },
  },
  evolve(award, event, { position }) {
    if (event.type === 'AwardDefined')
      return { terms: event.data, retired: false, position: award?.position ?? position };
    if (!award) throw new Error('An award was retired before it was defined.');
    return { ...award, retired: true };
  },
};

/** The figure as the report spells it. */
export function figureOf(sport: Sport, given: string): string {
  const figure = FIGURES[sport].find((each) => each.toLowerCase() === given.toLowerCase());
  if (figure) return figure;
  throw Refusal.malformed({
    field: 'figure',
    message: `figure must be one of ${sport}'s: ${FIGURES[sport].join(', ')}.`,
  });
}
