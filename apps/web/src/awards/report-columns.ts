import type { Schemas } from '../api/types';
import { COLOURS } from '../snooker/ball';
import type { Column } from '../widgets/sortable-table';
import { capitalised, percent, twoPlaces } from '../widgets/wording';
import { rise } from './figures';

type SnookerColumn = Column<Schemas['SnookerFiguresView']>;

export const BOWLING_COLUMNS: Column<Schemas['BowlingFiguresView']>[] = [
  ['Average', (row) => row.average, twoPlaces],
  ['Games', (row) => row.games],
  ['Pins', (row) => row.totalPins],
  ['League', (row) => row.leagueAverage],
  ['High', (row) => row.highGame],
  ['Low', (row) => row.lowGame],
  ['Series', (row) => row.highSeries],
  ['200s', (row) => row.twoHundreds],
  ['300s', (row) => row.perfectGames],
  ['Improved', (row) => row.improvement, rise],
  ['Wins', (row) => row.wins],
  ['Draws', (row) => row.draws],
  ['Strikes', (row) => row.strikes],
  ['Strike %', (row) => row.strikeRate, percent],
  ['Spares', (row) => row.spares],
  ['Spare %', (row) => row.spareRate, percent],
];

export const SNOOKER_COLUMNS: SnookerColumn[] = [
  ['Won', (row) => row.wins],
  ['Frames', (row) => row.frames],
  ['Win %', (row) => row.winRate, percent],
  ['Matches', (row) => row.matches],
  ['Match wins', (row) => row.matchWins],
  ['Break', (row) => row.highestBreak],
  ['50s', (row) => row.fifties],
  ['100s', (row) => row.centuries],
  ['Doubles', (row) => row.doublesFrames],
  ['Doubles won', (row) => row.doublesWins],
  ['Pot %', (row) => row.potSuccess, percent],
  ['Fouls', (row) => row.fouls],
  ...COLOURS.map((colour): SnookerColumn => [capitalised(colour), (row) => row.potted?.[colour] ?? null]),
];
