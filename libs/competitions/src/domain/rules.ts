import { Refusal } from '@scorebook/refusal';
import { BOWLING_DEFAULTS, BowlingRules } from './scoring/bowling';
import { SNOOKER_DEFAULTS, SnookerRules } from './scoring/snooker';
import { TieBreak } from './scoring/table-rules';

export const SPORTS = ['snooker', 'bowling'] as const;
export type Sport = (typeof SPORTS)[number];

export type { BowlingRules, SnookerRules, TieBreak };
export type Rules = SnookerRules | BowlingRules;

/** Some rules of either sport, as a secretary gives them. */
export type GivenRules = Partial<Omit<SnookerRules, 'points'> & Omit<BowlingRules, 'points'>> & {
  points?: Partial<SnookerRules['points'] & BowlingRules['points']>;
};

export const DEFAULT_RULES = { snooker: SNOOKER_DEFAULTS, bowling: BOWLING_DEFAULTS };

export const isSnooker = (rules: Rules): rules is SnookerRules => 'matches' in rules;

export const sportOf = (rules: Rules): Sport => (isSnooker(rules) ? 'snooker' : 'bowling');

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

/** The rules, for something that only one sport has. */
export function rulesOf<Wanted extends Sport>(wanted: Wanted, rules: Rules): (typeof DEFAULT_RULES)[Wanted] {
  if (sportOf(rules) === wanted) return rules as (typeof DEFAULT_RULES)[Wanted];
  throw Refusal.impossible(
    'wrong-sport',
    `That is for ${wanted}, and this is a ${sportOf(rules)} competition.`,
  );
}
