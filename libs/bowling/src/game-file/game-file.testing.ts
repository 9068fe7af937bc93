import { Calendar } from '@scorebook/settings';
import { readGameFile } from './read-game-file';

export const calendar = new Calendar('UTC', () => Date.parse('2025-06-01'));

export const readGame = (content, more = {}) =>
  readGameFile({ fileName: 'Game_2_2024_11_15', content, ...more }, calendar);
