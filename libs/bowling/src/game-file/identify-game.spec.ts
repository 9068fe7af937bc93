import { calendar } from './game-file.testing';
import { identifyGame } from './identify-game';

const identify = (name, given = {}) => identifyGame(name, given, calendar);

describe("a game file's name", () => {
  it.each([
    'Game_2_2024_11_05',
    'game_02_2024_11_5.TXT',
    'GAME-2-2024-11-05.xlsx',
    'Game.2.2024.11.05.csv',
    'Game 2 2024-11-05 (1).csv',
    'Game (2) 2024-11-05',
    'Game2_20241105',
    '2024-11-05 Game 2',
    'C:\\Lanes\\Game_9_2023_01_01\\Game_2_2024_11_05',
    'lanes/Game_2_2024_11_05',
  ])('%s is game 2 of 5 November 2024', (name) => {
    expect(identify(name)).toEqual({ playedOn: '2024-11-05', number: 2, lane: null });
  });

  it.each([
    ['Game_2_2024_11_05', { number: 3 }, '2024-11-05', 3],
    ['Game_2_03_04_2024', { playedOn: '2024-04-03' }, '2024-04-03', 2],
    ['scores.txt', { playedOn: '2024-04-03' }, '2024-04-03', 1],
    ['Game_2024_11_05', {}, '2024-11-05', 1],
  ])('%s with %j is of %s, number %i', (name, given, playedOn, number) => {
    expect(identify(name, given)).toEqual({ playedOn, number, lane: null });
  });

  it.each([
    ['Lane_07_Game_2_2024_11_05', {}, 2, '7'],
    ['Game 2 2024-11-05 lanes 7-8.csv', {}, 2, '7-8'],
    ['Lane7Game2_20241105', {}, 2, '7'],
    ['Lane_A_Game_2_2024_11_05', {}, 2, 'A'],
    ['Lane_7_2024_11_05', {}, 1, '7'],
    ['Lane_7_Game_2_2024_11_05', { lane: '09' }, 2, '9'],
    ['Park Lane Game 2 2024-11-05', {}, 2, null],
    ['Park Lane 2024-11-05', {}, 1, null],
  ])('%s with %j is game %i on lane %s', (name, given, number, lane) => {
    expect(identify(name, given)).toEqual({ playedOn: '2024-11-05', number, lane });
  });

  it.each([
    ['scores.txt', /no date.*Game_x_YYYY_MM_DD.*playedOn/],
    ['Game_2_24_11_05', /four-digit year/],
    ['Game_1_03_04_2024', /does not begin with the year/],
    ['Game_1_03_04_2024_10_11', /does not begin with the year/],
    ['Game_1_2024_02_30', /not a day of the calendar/],
    ['Game_1_2026_01_01', /in the future/],
    ['Scores_7_2024_11_05', /which game of the day/],
    ['Game_1000000_2024_11_05', /at most 999999/],
  ])('%s is refused', (name, cause) => {
    expect(() => identify(name)).toThrow(cause);
  });
});
