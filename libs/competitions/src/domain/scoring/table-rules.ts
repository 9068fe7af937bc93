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
