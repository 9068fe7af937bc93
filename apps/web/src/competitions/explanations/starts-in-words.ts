import type { SnookerRules } from '@competitions/rules';

const STARTS = {
  own: 'Each side starts a frame on its own handicap.',
  difference: 'The side with the higher handicap starts a frame on the difference.',
};

export function startsInWords({ handicaps, maximumStart, handicapsFrom }: SnookerRules): string {
  if (handicaps === 'none') return 'There are no handicaps.';
  return [
    STARTS[handicaps],
    "A pair's is their mean, rounded up.",
    typeof maximumStart === 'number' && `No side starts more than ${maximumStart} ahead.`,
    handicapsFrom && 'The handicaps are those of another competition.',
  ]
    .filter(Boolean)
    .join(' ');
}
