import type { Aggregate } from '@scorebook/event-store';
import { withLatest } from '../identity';
import { type Rules, scoreAlike } from '../rules';
import type { CarriedGames } from '../scoring/averages';
import { findPart } from '../scoring/table-rules';

export const FORMATS = ['league', 'knockout'] as const;
export type FormatName = (typeof FORMATS)[number];

export const WEEKDAYS = [
  'monday',
  'tuesday',
  'wednesday',
  'thursday',
  'friday',
  'saturday',
  'sunday',
] as const;
export type Weekday = (typeof WEEKDAYS)[number];

/** Where and when an entrant plays at home. */
export interface Home {
  venue?: string | null;
  homeDay?: Weekday | null;
  time?: string | null;
}

/** Who an entrant was in another competition, and the position that it was entered for, if any. */
export interface Origin {
  competitionId: string;
  entrantId: string;
  position: number | null;
  part: string | null;
}

/** An entrant without a name goes by its players' names, which are not in the log. */
export interface Entry extends Home {
  entrantId: string;
  name: string | null;
  playerIds: string[];
  /** Without any, everyone on its roster is one. */
  captainIds?: string[];
  seed: number | null;
  from?: Origin;
}

export interface Entrant extends Entry {
  /** What became of its results, if it has withdrawn. */
  withdrawn: 'keep' | 'strike' | null;
  /** Where it was last changed in the log. */
  changedAt: number;
}

export interface EnteringAverage {
  playerId: string;
  average: number | null;
}

export interface Handicap {
  playerId: string;
  handicap: number;
  /** Its first day. Without one, that is the day on which it was recorded. */
  from?: string;
}

export interface Adjustment {
  entrantId: string;
  points: number;
  /** It counts in this part of the season too. */
  part?: string;
}

export interface Standing {
  position: number;
  entrantId: string;
  played: number;
  won: number;
  drawn: number;
  lost: number;
  for: number;
  against: number;
  points: number;
  adjustment: number;
  highestBreak: number | null;
  scratchPins: number;
}

export interface Closing {
  table: Standing[];
  winnerId: string | null;
  /** Of each of the rule `parts`. */
  partWinnerIds?: (string | null)[];
  /** Who stood for whom at the close, so that a later merge alters no average. */
  merged: { playerId: string; into: string }[];
  /** Absent where it was closed while an award paid only for what `scoreBy` counts, as it then still does. */
  awardsAsForfeits?: true;
}

export interface Copy {
  competitionId: string;
  entrants: Entry[];
  averages: EnteringAverage[];
  handicaps: Handicap[];
}

interface Particulars {
  name: string;
  seasonId: string | null;
  rules: Rules;
}

export type CompetitionEvent =
  | { type: 'CompetitionCreated'; data: Particulars & { format: FormatName; copied?: Copy } }
  | { type: 'CompetitionChanged'; data: Particulars & { reason?: string } }
  | { type: 'EntrantAdded'; data: Entry }
  | { type: 'EntrantChanged'; data: Entry }
  | { type: 'EntrantRemoved'; data: { entrantId: string } }
  | { type: 'EntrantWithdrawn'; data: { entrantId: string; results: 'keep' | 'strike'; reason: string } }
  | { type: 'EntrantReinstated'; data: { entrantId: string; reason: string } }
  | { type: 'AverageSet'; data: EnteringAverage }
  | { type: 'GamesCarried'; data: CarriedGames }
  | { type: 'HandicapSet'; data: Handicap }
  | { type: 'PointsAdjusted'; data: Adjustment & { reason: string } }
  | { type: 'FixturesDrawn'; data: { fixtureIds: string[]; places?: string[]; hat?: (string | null)[] } }
  | { type: 'PositionRoundDrawn'; data: { fixtureIds: string[]; round: number; part?: string } }
  | { type: 'DrawUndone'; data: { fixtureIds: string[]; round?: number; reason: string } }
  | { type: 'FixtureAdded'; data: { fixtureId: string } }
  | { type: 'CompetitionClosed'; data: Closing }
  | { type: 'CompetitionReopened'; data: { reason: string } };

/** What is needed to score it. */
export interface Competition extends Particulars {
  position: number;
  namedAt: number;
  format: FormatName;
  entrants: Entrant[];
  /** The latest last, as are `handicaps`. */
  averages: (EnteringAverage & { position: number })[];
  carried: (CarriedGames & { position: number })[];
  handicaps: (Handicap & { recordedAt: string })[];
  adjustments: Adjustment[];
  closing: Closing | null;
  /** Each time that the rules for scoring a fixture were set, the latest first. */
  scoringRules: { position: number; rules: Rules }[];
}

export interface CompetitionState extends Competition {
  /** As they were made. */
  fixtureIds: string[];
}

export const competitionAggregate: Aggregate<CompetitionState, CompetitionEvent> = {
  noun: 'competition',
  events: {
    CompetitionCreated: { freeText: ['name', 'venue'] },
    CompetitionChanged: { corrects: true, freeText: ['name', 'reason'] },
    EntrantAdded: { freeText: ['name', 'venue', 'part'] },
    EntrantChanged: { freeText: ['name', 'venue', 'part'] },
    EntrantRemoved: {},
    EntrantWithdrawn: { corrects: true, freeText: ['reason'] },
    EntrantReinstated: { corrects: true, freeText: ['reason'] },
    AverageSet: {},
    GamesCarried: {},
    HandicapSet: {},
    PointsAdjusted: { corrects: true, freeText: ['reason', 'part'] },
    FixturesDrawn: {},
    PositionRoundDrawn: { freeText: ['part'] },
    DrawUndone: { corrects: true, freeText: ['reason'] },
    FixtureAdded: {},
    CompetitionClosed: {},
    CompetitionReopened: { corrects: true, freeText: ['reason'] },
  },
  evolve(competition, { type, data }, { position, recordedAt }) {
    if (type === 'CompetitionCreated') {
      const { copied, ...particulars } = data;
      return {
        ...particulars,
        position,
        namedAt: position,
        entrants: copied?.entrants.map((entry) => entered(entry, position)) ?? [],
        averages: copied?.averages.map((average) => ({ ...average, position })) ?? [],
        handicaps: copied?.handicaps.map((handicap) => ({ ...handicap, recordedAt })) ?? [],
        carried: [],
        adjustments: [],
        fixtureIds: [],
        closing: null,
        scoringRules: [{ position, rules: data.rules }],
      };
    }
    if (!competition) throw new Error(`${type} at position ${position} has no competition before it.`);
    const { entrants, averages, handicaps, adjustments, fixtureIds, scoringRules } = competition;
    switch (type) {
      case 'CompetitionChanged': {
        const { name, seasonId, rules } = data;
        const set = scoreAlike(rules, competition.rules) ? [] : [{ position, rules }];
        const namedAt = name === competition.name ? competition.namedAt : position;
        return {
          ...competition,
          name,
          namedAt,
          seasonId,
          rules,
          adjustments: adjustments.map((each) => following(each, competition.rules, rules)),
          scoringRules: [...set, ...scoringRules],
        };
      }
      case 'EntrantAdded':
        return { ...competition, entrants: [...entrants, entered(data, position)] };
      case 'EntrantChanged':
        return withEntrant(competition, data.entrantId, { ...data, changedAt: position });
      case 'EntrantRemoved':
        return {
          ...competition,
          entrants: entrants.filter(({ entrantId }) => entrantId !== data.entrantId),
          adjustments: adjustments.filter(({ entrantId }) => entrantId !== data.entrantId),
        };
      case 'EntrantWithdrawn':
        return withEntrant(competition, data.entrantId, { withdrawn: data.results, changedAt: position });
      case 'EntrantReinstated':
        return withEntrant(competition, data.entrantId, { withdrawn: null, changedAt: position });
      case 'AverageSet':
        return { ...competition, averages: withLatest(averages, { ...data, position }) };
      case 'GamesCarried':
        return { ...competition, carried: withLatest(competition.carried, { ...data, position }) };
      case 'HandicapSet':
        return { ...competition, handicaps: [...handicaps, { ...data, recordedAt }] };
      case 'PointsAdjusted':
        return {
          ...competition,
          adjustments: [...adjustments, { entrantId: data.entrantId, points: data.points, part: data.part }],
        };
      case 'FixturesDrawn':
      case 'PositionRoundDrawn':
        return { ...competition, fixtureIds: [...fixtureIds, ...data.fixtureIds] };
      case 'DrawUndone': {
        const undone = new Set(data.fixtureIds);
        return { ...competition, fixtureIds: fixtureIds.filter((id) => !undone.has(id)) };
      }
      case 'FixtureAdded':
        return { ...competition, fixtureIds: [...fixtureIds, data.fixtureId] };
      case 'CompetitionClosed':
        return { ...competition, closing: data };
      case 'CompetitionReopened':
        return { ...competition, closing: null };
    }
  },
};

const entered = (entry: Entry, changedAt: number): Entrant => ({ ...entry, withdrawn: null, changedAt });

/** An adjustment stays with its part when that is renamed, or begins in another round. */
function following(adjustment: Adjustment, before: Rules, after: Rules): Adjustment {
  const was = adjustment.part === undefined ? undefined : findPart(before, adjustment.part);
  const is =
    was &&
    (findPart(after, was.name) ?? after.parts?.find(({ firstRound }) => firstRound === was.firstRound));
  return is ? { ...adjustment, part: is.name } : adjustment;
}

function withEntrant(competition: CompetitionState, id: string, change: Partial<Entrant>): CompetitionState {
  const entrants = competition.entrants.map((each) =>
    each.entrantId === id ? { ...each, ...change } : each,
  );
  return { ...competition, entrants };
}

export const statusOfCompetition = ({ closing }: Competition): 'open' | 'closed' =>
  closing ? 'closed' : 'open';
