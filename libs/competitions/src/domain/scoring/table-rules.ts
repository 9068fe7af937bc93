import { Refusal, type Words, say } from '@scorebook/refusal';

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

/** The rules that both sports have. */
export interface TableRules {
  tieBreaks: TieBreak[];
  parts?: Part[];
  /** Who must confirm a captain's first card. */
  confirmation?: 'other-side' | 'none';
}

/** A half or a third of a league's season, which runs up to the next. */
export interface Part {
  name: string;
  firstRound: number;
}

const isNamed = (part: Part, name: string): boolean =>
  part.name.normalize().toLowerCase() === name.trim().normalize().toLowerCase();

export const findPart = ({ parts = [] }: TableRules, name: string): Part | undefined =>
  parts.find((part) => isNamed(part, name));

/** Nothing, without a name, stands for the whole season. */
export function getPart(rules: TableRules, name?: string): Part | undefined {
  const part = name === undefined ? name : findPart(rules, name);
  if (part || name === undefined) return part;
  const known = rules.parts?.map((each) => each.name).join(', ');
  throw Refusal.notFound(
    `This competition has no part named ${name}; ${known ? `it has ${known}` : 'the rule parts would give it some'}.`,
  );
}

/** A fixture without a round is in no part. */
export function inPart<T extends { round: number | null }>(
  { parts = [] }: TableRules,
  fixtures: readonly T[],
  part?: Part,
): readonly T[] {
  if (!part) return fixtures;
  const next = parts.find(({ firstRound }) => firstRound > part.firstRound)?.firstRound ?? Infinity;
  return fixtures.filter(({ round }) => round !== null && round >= part.firstRound && round < next);
}

export function checkParts(parts: readonly Part[]): void {
  parts.forEach(({ name, firstRound }, index) => {
    const before = parts[index - 1];
    if (!before && firstRound !== 1)
      throw badRule('parts', 'must begin with round 1, or the first rounds would be in no part');
    if (before && firstRound <= before.firstRound)
      throw badRule(
        'parts',
        `must be in the order of their rounds, and ${name} does not begin after ${before.name}`,
      );
    if (parts.findIndex((part) => isNamed(part, name)) < index)
      throw badRule('parts', `has two named ${name}, and a part is asked for by its name`);
  });
}

/** `why` completes a sentence that begins with the rule. */
export const badRule = (rule: string, why: Words): Refusal =>
  Refusal.malformed({ field: `rules.${rule}`, ...say`rules.${rule} ${why}.` });
