import type { BowlingRules, SnookerRules } from '@competitions/rules';
import type { Terms } from '../competition';

const SNOOKER: SnookerRules = {
  matches: 1,
  bestOf: 3,
  playAll: false,
  reds: 15,
  scoreBy: 'frames',
  points: { win: 2, draw: 1, loss: 0, frame: 0, match: 0 },
  handicaps: 'none',
  tieBreaks: ['difference', 'won', 'head-to-head'],
};

export const USUAL_HANDICAP = { basis: 200, percent: 80 };

const BOWLING: BowlingRules = {
  teamSize: 1,
  games: 3,
  points: { game: 1, series: 1 },
  handicap: USUAL_HANDICAP,
  enteringGames: 9,
  blindPenalty: 10,
  vacancyScore: 120,
  tieBreaks: ['for', 'won'],
};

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
