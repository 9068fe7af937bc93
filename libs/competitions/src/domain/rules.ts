import { Refusal } from '@scorebook/refusal';
import { BOWLING_DEFAULTS, type BowlingRules, usualLineUp, withLineUp } from './scoring/bowling';
import { SNOOKER_DEFAULTS, type SnookerRules } from './scoring/snooker';
import { type TieBreak, badRule, checkParts } from './scoring/table-rules';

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

/** With the rules that came after it was stored. */
export function inFull(rules: Rules): Rules {
  const defaults = DEFAULT_RULES[sportOf(rules)];
  const full = { ...defaults, ...rules, points: { ...noPoints(defaults), ...rules.points } } as Rules;
  return isSnooker(full)
    ? full
    : {
        ...full,
        minimumLineUp: full.minimumLineUp ?? 0,
        handicap: full.handicap && { rounding: 'down', ...full.handicap },
      };
}

const noPoints = ({ points }: Rules) => Object.fromEntries(Object.keys(points).map((name) => [name, 0]));

/** A new competition's, from the defaults or from another's. */
export const newRules = (model: Rules, given?: GivenRules): Rules =>
  rulesWith(isSnooker(model) ? model : { minimumLineUp: usualLineUp(model), ...model }, given);

/** Each rule given replaces the whole rule of that name, so points that it leaves out are 0. */
export function rulesWith(stored: Rules, given: GivenRules = {}): Rules {
  const before = inFull(stored);
  checkBelong(before, 'rules', given, Object.keys(before));
  checkBelong(before, 'rules.points', given.points ?? {}, Object.keys(before.points));
  checkTieBreaks(before, given.tieBreaks ?? []);
  checkParts(given.parts ?? []);
  const points = given.points ? { ...noPoints(before), ...given.points } : before.points;
  const after = inFull({ ...before, ...given, points } as Rules);
  return isSnooker(after) ? after : withLineUp(before as BowlingRules, after, given.minimumLineUp);
}

/** Whether every fixture has the same result under both. */
export const scoreAlike = (one: Rules, other: Rules): boolean => areEqual(forScoring(one), forScoring(other));

const forScoring = (rules: Rules) => ({
  ...inFull(rules),
  tieBreaks: null,
  parts: null,
  confirmation: null,
  handicapsFrom: null,
  maximumStart: null,
});

function areEqual(one: unknown, other: unknown): boolean {
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) return one === other;
  return Object.keys({ ...one, ...other }).every((key) =>
    areEqual(Reflect.get(one, key), Reflect.get(other, key)),
  );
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
  const foreign = isSnooker(rules) ? 'scratch-pins' : 'highest-break';
  if (tieBreaks.includes(foreign))
    throw badRule('tieBreaks', `has ${foreign}, which is no tie-break in ${sportOf(rules)}`);
  if (new Set(tieBreaks).size < tieBreaks.length) throw badRule('tieBreaks', 'must name each tie-break once');
}

/** The rules, for something that only one sport has. */
export function rulesOf<Wanted extends Sport>(wanted: Wanted, rules: Rules): (typeof DEFAULT_RULES)[Wanted] {
  if (sportOf(rules) === wanted) return rules as (typeof DEFAULT_RULES)[Wanted];
  throw Refusal.impossible(
    'wrong-sport',
    `That is for ${wanted}, and this is a ${sportOf(rules)} competition.`,
  );
}

/** The competition whose handicaps it uses, if not its own. */
export const lenderOf = (rules: Rules): string | null => (isSnooker(rules) && rules.handicapsFrom) || null;
