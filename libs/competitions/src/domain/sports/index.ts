import { type Rules, isSnooker } from '../rules';
import { bowlingScoring } from './bowling';
import type { Scoring } from './scoring';
import { snookerScoring } from './snooker';

export const scoringOf = (rules: Rules): Scoring =>
  isSnooker(rules) ? snookerScoring(rules) : bowlingScoring(rules);
