import { Refusal } from '@scorebook/refusal';

export const SPORTS = ['snooker', 'bowling'] as const;
export type Sport = (typeof SPORTS)[number];

export const TIE_BREAKS = [
  'won',
  'drawn',
  'for',
  'difference',
  'head-to-head',
  'highest-break',
  'scratch-pins',
] as const;
export type TieBreak = (typeof TIE_BREAKS)[number];

export interface SnookerRules {
  matches: number;
  bestOf: number;
  playAll: boolean;
  reds: number;
  scoreBy: 'frames' | 'matches';
  points: { win: number; draw: number; loss: number; frame: number; match: number };
  handicaps: 'none' | 'own' | 'difference';
  tieBreaks: TieBreak[];
}

export interface BowlingRules {
  teamSize: number;
  games: number;
  points: { game: number; series: number };
  /** Null is scratch. */
  handicap: { basis: number; percent: number; most?: number } | null;
  enteringGames: number;
  blindPenalty: number;
  vacancyScore: number;
  tieBreaks: TieBreak[];
}

export type Rules = SnookerRules | BowlingRules;

/** Some rules of either sport, as a secretary gives them. */
export type GivenRules = Partial<Omit<SnookerRules, 'points'> & Omit<BowlingRules, 'points'>> & {
  points?: Partial<SnookerRules['points'] & BowlingRules['points']>;
};

export const DEFAULT_RULES: { snooker: SnookerRules; bowling: BowlingRules } = {
  snooker: {
    matches: 1,
    bestOf: 3,
    playAll: false,
    reds: 15,
    scoreBy: 'frames',
    points: { win: 2, draw: 1, loss: 0, frame: 0, match: 0 },
    handicaps: 'none',
    tieBreaks: ['difference', 'won', 'head-to-head'],
  },
  bowling: {
    teamSize: 1,
    games: 3,
    points: { game: 1, series: 1 },
    handicap: null,
    enteringGames: 9,
    blindPenalty: 10,
    vacancyScore: 120,
    tieBreaks: ['for', 'won'],
  },
};

export const isSnooker = (rules: Rules): rules is SnookerRules => 'matches' in rules;

export const sportOf = (rules: Rules): Sport => (isSnooker(rules) ? 'snooker' : 'bowling');

/** How many matches or games make a fixture. */
export const playsInFixture = (rules: Rules): number => (isSnooker(rules) ? rules.matches : rules.games);

/** Each rule given replaces the whole rule of that name, so points that it leaves out are 0. */
export function rulesWith(rules: Rules, given: GivenRules = {}): Rules {
  checkBelong(rules, 'rules', given, Object.keys(rules));
  checkBelong(rules, 'rules.points', given.points ?? {}, Object.keys(rules.points));
  checkTieBreaks(rules, given.tieBreaks ?? []);
  const noPoints = Object.fromEntries(Object.keys(rules.points).map((name) => [name, 0]));
  const points = given.points ? { ...noPoints, ...given.points } : rules.points;
  return { ...rules, ...given, points } as Rules;
}

function checkBelong(rules: Rules, field: string, given: object, known: string[]): void {
  const errors = Object.keys(given)
    .filter((name) => !known.includes(name))
    .map((name) => ({
      field: `${field}.${name}`,
      message: `${field}.${name} is not for ${sportOf(rules)}, which has ${known.join(', ')}.`,
    }));
  if (errors.length > 0) throw Refusal.malformed(...errors);
}

function checkTieBreaks(rules: Rules, tieBreaks: TieBreak[]): void {
  const field = 'rules.tieBreaks';
  const foreign = isSnooker(rules) ? 'scratch-pins' : 'highest-break';
  if (tieBreaks.includes(foreign))
    throw Refusal.malformed({ field, message: `${foreign} is no tie-break in ${sportOf(rules)}.` });
  if (new Set(tieBreaks).size < tieBreaks.length)
    throw Refusal.malformed({ field, message: `${field} must name each tie-break once.` });
}

export function snookerRules(rules: Rules): SnookerRules {
  if (isSnooker(rules)) return rules;
  throw wrongSport('snooker', rules);
}

export function bowlingRules(rules: Rules): BowlingRules {
  if (!isSnooker(rules)) return rules;
  throw wrongSport('bowling', rules);
}

export const wrongSport = (wanted: Sport, rules: Rules): Refusal =>
  Refusal.impossible('wrong-sport', `That is for ${wanted}, and this is a ${sportOf(rules)} competition.`);
