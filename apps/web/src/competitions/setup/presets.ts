import { DEFAULT_RULES } from '@competitions/rules';
import type { Terms } from '../competition';

const SNOOKER = DEFAULT_RULES.snooker;

export const USUAL_HANDICAP = { basis: 200, percent: 80 };

const BOWLING = { ...DEFAULT_RULES.bowling, handicap: USUAL_HANDICAP };

export const PRESETS: { name: string; gist: string; terms: Terms }[] = [
  {
    name: 'Snooker singles league',
    gist: 'Best of three, with two points for a win',
    terms: { sport: 'snooker', format: 'league', rules: SNOOKER },
  },
  {
    name: 'Snooker team league',
    gist: 'Five single frames a night, with a point for each',
    terms: {
      sport: 'snooker',
      format: 'league',
      rules: {
        ...SNOOKER,
        matches: 5,
        bestOf: 1,
        points: { win: 0, draw: 0, loss: 0, frame: 1, match: 0 },
        tieBreaks: ['won', 'head-to-head'],
      },
    },
  },
  {
    name: 'Snooker cup',
    gist: 'A knockout for singles or pairs',
    terms: { sport: 'snooker', format: 'knockout', rules: { ...SNOOKER, bestOf: 5 } },
  },
  {
    name: 'Bowling team league',
    gist: 'Four a side and three games, with handicap',
    terms: { sport: 'bowling', format: 'league', rules: { ...BOWLING, teamSize: 4 } },
  },
  {
    name: 'Bowling singles league',
    gist: 'Three games, scratch',
    terms: { sport: 'bowling', format: 'league', rules: { ...BOWLING, handicap: null } },
  },
  {
    name: 'Bowling cup',
    gist: 'A knockout on the total of three games, with handicap',
    terms: { sport: 'bowling', format: 'knockout', rules: { ...BOWLING, points: { game: 0, series: 1 } } },
  },
];
