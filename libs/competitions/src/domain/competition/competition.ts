import type { Aggregate } from '@scorebook/event-store';
import { withLatest } from '../identity';
import { type Rules, scoreAlike } from '../rules';

export const FORMATS = ['league', 'knockout'] as const;
export type FormatName = (typeof FORMATS)[number];

/** An entrant without a name goes by its players' names, which are not in the log. */
export interface Entry {
  entrantId: string;
  name: string | null;
  playerIds: string[];
  seed: number | null;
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
  | { type: 'HandicapSet'; data: Handicap }
  | { type: 'PointsAdjusted'; data: Adjustment & { reason: string } }
  | { type: 'FixturesDrawn'; data: { fixtureIds: string[]; places?: string[] } }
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
    CompetitionCreated: { freeText: ['name'] },
    CompetitionChanged: { corrects: true, freeText: ['name', 'reason'] },
    EntrantAdded: { freeText: ['name'] },
    EntrantChanged: { freeText: ['name'] },
    EntrantRemoved: {},
    EntrantWithdrawn: { corrects: true, freeText: ['reason'] },
    EntrantReinstated: { corrects: true, freeText: ['reason'] },
    AverageSet: {},
    HandicapSet: {},
    PointsAdjusted: { corrects: true, freeText: ['reason'] },
    FixturesDrawn: {},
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
        return { ...competition, name, namedAt, seasonId, rules, scoringRules: [...set, ...scoringRules] };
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
      case 'HandicapSet':
        return { ...competition, handicaps: [...handicaps, { ...data, recordedAt }] };
      case 'PointsAdjusted':
        return {
          ...competition,
          adjustments: [...adjustments, { entrantId: data.entrantId, points: data.points }],
        };
      case 'FixturesDrawn':
        return { ...competition, fixtureIds: data.fixtureIds };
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

function withEntrant(competition: CompetitionState, id: string, change: Partial<Entrant>): CompetitionState {
  const entrants = competition.entrants.map((each) =>
    each.entrantId === id ? { ...each, ...change } : each,
  );
  return { ...competition, entrants };
}

export const statusOfCompetition = ({ closing }: Competition): 'open' | 'closed' =>
  closing ? 'closed' : 'open';
