import { Refusal, forPrograms, say } from '@scorebook/refusal';
import type { Entrant, Weekday } from '../competition/competition';
import type { Schedule } from '../fixture/terms';
import type { FixtureSummary, ScoredFixture } from '../scoring/scored';

export interface DrawOptions {
  /** A date, or null, for each of so many rounds. */
  datesOf(rounds: number): (string | null)[];
  /** The first such weekday on or after a date. */
  onOrAfter(date: string, weekday: Weekday): string;
  /** A venue's name as it is compared. */
  folded(venue: string): string;
  meetings?: number;
  rounds?: number;
  skipRounds?: number[];
  lanes?: string[];
  /** A knockout's entrants as they came out of a hat, with null for a bye. */
  hat?: (string | null)[];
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
  draw(
    entrants: Entrant[],
    options: DrawOptions,
    chance: Chance,
  ): { fixtures: Drawn[]; places?: string[]; hat?: (string | null)[] };
  /** Fills in the sides that rest on other results. */
  advance(fixtures: ScoredFixture[]): ScoredFixture[];
  isDecided(fixture: FixtureSummary): boolean;
  /** Who wins if it closes now. */
  winnerOf(fixtures: readonly FixtureSummary[], leaderId: string | null): string | null;
}

export const wrongFormat = (detail: string): Refusal => Refusal.impossible('wrong-format', detail);

export function checkLanes(lanes: readonly string[] | undefined, needed: number): void {
  if (!lanes) return;
  const twice = lanes.find((lane, index) => lanes.indexOf(lane) < index);
  if (twice)
    throw Refusal.malformed({
      field: 'lanes',
      message: `lanes has ${twice} twice, and each fixture needs its own.`,
    });
  if (lanes.length < needed)
    throw Refusal.impossible(
      'too-few-lanes',
      say`A round has ${needed} fixtures, and ${forPrograms('lanes has only', 'there are lanes for only')} ${lanes.length}.`,
    );
}
