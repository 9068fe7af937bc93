import { DEFAULT_RULES } from '@competitions/rules';
import type { Terms } from '../competition';

const SNOOKER = DEFAULT_RULES.snooker;

export const USUAL_HANDICAP = { basis: 200, percent: 80 };

const BOWLING = { ...DEFAULT_RULES.bowling, handicap: USUAL_HANDICAP };

export const PRESETS: { name: string; gist: string; terms: Terms }[] = [
  {
    name: 'Pub snooker',
    gist: 'Five single frames a night, and a point for the aggregate',
    terms: {
      sport: 'snooker',
      format: 'league',
      rules: {
        ...SNOOKER,
        matches: 5,
        bestOf: 1,
        points: { win: 0, draw: 0, loss: 0, frame: 1, match: 0, aggregate: 1 },
        tieBreaks: ['won', 'head-to-head'],
      },
    },
  },
  {
    name: 'Singles ladder',
    gist: 'Snooker: everyone meets, over the best of three',
    terms: { sport: 'snooker', format: 'league', rules: SNOOKER },
  },
  {
    name: 'Snooker cup',
    gist: 'A knockout for singles or pairs',
    terms: { sport: 'snooker', format: 'knockout', rules: { ...SNOOKER, bestOf: 5 } },
  },
  {
    name: 'Handicap team bowling',
    gist: 'Four a side and three games, on team totals',
    terms: { sport: 'bowling', format: 'league', rules: { ...BOWLING, teamSize: 4 } },
  },
  {
    name: 'Match-point bowling',
    gist: 'Each bowler also plays the one opposite',
    terms: {
      sport: 'bowling',
      format: 'league',
      rules: { ...BOWLING, teamSize: 4, points: { game: 2, series: 2, bowlerGame: 1, bowlerSeries: 1 } },
    },
  },
  {
    name: 'Bowling cup',
    gist: 'A knockout on the total of three games, with handicap',
    terms: { sport: 'bowling', format: 'knockout', rules: { ...BOWLING, points: { game: 0, series: 1 } } },
  },
];
