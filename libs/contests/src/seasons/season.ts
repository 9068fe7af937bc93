import type { Aggregate } from '@scorebook/event-store';
import { Refusal, type Words, say } from '@scorebook/refusal';

export const SPORTS = ['bowling', 'snooker'] as const;
export type Sport = (typeof SPORTS)[number];

export interface SeasonTerms {
  name: string;
  from: string;
  to: string;
  /** Null is every sport. */
  sport: Sport | null;
}

/** An award as it stood at the close, whatever becomes of its definition. */
export interface RecordedAward {
  sport: string;
  award: string;
  title: string;
  figure: string;
  month?: string;
  winnerIds: string[];
  value: number;
}

export type SeasonEvent =
  | { type: 'SeasonDefined'; data: SeasonTerms }
  | { type: 'SeasonClosed'; data: { awards: RecordedAward[] } }
  | { type: 'SeasonReopened'; data: { reason: string } };

export interface Season extends SeasonTerms {
  /** Null while it is open. `position` is that of the closing event. */
  closed: { position: number; awards: RecordedAward[] } | null;
}

const UNDEFINED: Season = { name: '', from: '', to: '', sport: null, closed: null };

export const seasonAggregate: Aggregate<Season, SeasonEvent> = {
  noun: 'season',
  events: {
    SeasonDefined: { corrects: 'after the first', freeText: ['name'] },
    SeasonClosed: { freeText: ['award', 'title'] },
    SeasonReopened: { corrects: true, freeText: ['reason'] },
  },
  evolve(season = UNDEFINED, { type, data }, { position }) {
    switch (type) {
      case 'SeasonDefined':
        return { ...season, ...data };
      case 'SeasonClosed':
        return { ...season, closed: { position, awards: data.awards } };
      case 'SeasonReopened':
        return { ...season, closed: null };
    }
  },
};

export const statusOfSeason = ({ closed }: Season): 'open' | 'closed' => (closed ? 'closed' : 'open');

export function covers(season: SeasonTerms, sport: string, day: string): boolean {
  return (season.sport ?? sport) === sport && season.from <= day && day <= season.to;
}

/** `consequence` completes "The season … is closed". */
export function seasonClosed({ name, from, to }: Season, consequence: Words): Refusal {
  return new Refusal(
    409,
    'season-closed',
    say`The season ${name} (${from} to ${to}) is closed${consequence}`,
  );
}

export function reopen(season: Season, reason: string): SeasonEvent {
  if (!season.closed) throw Refusal.impossible('season-open', `The season ${season.name} is not closed.`);
  return { type: 'SeasonReopened', data: { reason } };
}
