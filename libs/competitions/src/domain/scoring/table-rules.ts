import { Refusal } from '@scorebook/refusal';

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
}

/** `why` completes a sentence that begins with the rule. */
export const badRule = (rule: string, why: string): Refusal =>
  Refusal.malformed({ field: `rules.${rule}`, message: `rules.${rule} ${why}.` });
