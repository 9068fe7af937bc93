// What a league's spreadsheet says, before it is held against the record.

import type { Place } from '@scorebook/refusal';
import type { CardLine } from '../../commands/fixture/record-bowling-card';
import type { CardMatch } from '../../commands/fixture/record-snooker-card';
import type { Pair } from '../../domain/sides';

export const SHAPES = ['rosters', 'fixtures', 'snooker-cards', 'bowling-cards'] as const;
export type Shape = (typeof SHAPES)[number];

/** Every row that names a team shares it. Its place is the first of those. */
export interface Team extends Place {
  name: string;
  /** In cards without teams: the player or the pair that it is. */
  players?: string[];
}

export interface RosterRow extends Place {
  /** Null for a player of no team. */
  team: Team | null;
  player?: string;
  average?: number;
  carried?: { pins: number; games: number };
  handicap?: number;
  isCaptain: boolean;
  venue?: string;
}

/** When and where. */
export interface Occasion extends Place {
  round?: number;
  date?: string;
  time?: string;
  venue?: string;
  lane?: string;
}

export interface Stated {
  score?: Pair<number>;
  points?: Pair<number>;
  /** A walkover for the side that the score favours, or for neither. */
  award?: 'walkover' | 'neither';
  isCancelled?: boolean;
}

/** One fixture, as one shape has it. Its pairs are in the order of its `teams`. */
export interface Entry extends Occasion, Stated {
  teams: [Team, Team | null];
  /** All of its rows. */
  rows: Place[];
  /** An earlier row has the same teams in that round or on that day. */
  isRepeat?: boolean;
  matches?: (CardMatch & Place)[];
  /** What the points beside its matches come to, in case they are each match's own. */
  pointsInAll?: Pair<number>;
  /** A side that the sheet has no rows for has none here. */
  outings?: Pair<Outing | undefined>;
}

/** A row of a knockout's fixtures, whose sides may not be known yet. */
export interface Tie extends Occasion {
  teams: Pair<Team | null>;
  bestOf?: number;
  isCancelled?: boolean;
}

export interface BowlerLine extends CardLine, Place {
  handicap?: number;
  points: number[];
  /** Each series given, with what its row's games come to. */
  series: (Place & { given: number; own: number; soFar: number; games: number })[];
}

/** One bowling team's night. */
export interface Outing extends Occasion {
  team: Team;
  /** Null for a bye. */
  opponent?: Team | null;
  lines: BowlerLine[];
  rows: Place[];
}

export interface LeagueSheet {
  teams: Team[];
  rosters: RosterRow[];
  fixtures: Entry[];
  ties: Tie[];
  cards: Entry[];
  outings: Outing[];
  /** In cards without teams: each entrant whose opponent is only `w/o`, and so is told by its fixture. */
  walkovers: (Occasion & { team: Team })[];
  /** Each spelling of a player's name, where it first stands. */
  names: Map<string, Place>;
}

export const hasCard = ({ matches = [], outings = [undefined, undefined] }: Entry): boolean =>
  matches.length > 0 || outings.some((outing) => outing?.lines.length);

export const hasResult = (entry: Entry): boolean => hasCard(entry) || entry.score !== undefined;

export const turned = <T>([first, second]: Pair<T>): Pair<T> => [second, first];
