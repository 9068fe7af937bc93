import { Refusal } from '@scorebook/refusal';
import type { Entrant } from '../competition/competition';
import type { Schedule } from '../fixture/terms';
import type { FixtureSummary, ScoredFixture } from '../scoring/scored';

export interface DrawOptions {
  /** A date, or null, for each of so many rounds. */
  datesOf(rounds: number): (string | null)[];
  meetings?: number;
  bestOf?: number[];
}

/** What a draw leaves to chance. */
export interface Chance {
  newId(): string;
  shuffled<T>(items: readonly T[]): T[];
}

export type Drawn = { id: string } & Omit<Schedule, 'competitionId'>;

/** How a competition is drawn, goes on, and ends. */
export interface Format {
  /** Its fixtures all come from its draw, and each rests on the results of those that feed it. */
  isBracket: boolean;
  draw(entrants: Entrant[], options: DrawOptions, chance: Chance): { fixtures: Drawn[]; places?: string[] };
  /** Fills in the sides that rest on other results. */
  advance(fixtures: ScoredFixture[]): ScoredFixture[];
  isDecided(fixture: FixtureSummary): boolean;
  /** Who wins if it closes now. */
  winnerOf(fixtures: readonly FixtureSummary[], leaderId: string | null): string | null;
}

export const wrongFormat = (detail: string): Refusal => Refusal.impossible('wrong-format', detail);
