import type { AwardView } from '@scorebook/contests';
import { COLOURS } from '@scorebook/snooker';
import { type Layout, type Sheet, type Shown, figure, sheetOf } from '@scorebook/tables';
import type {
  AwardsView,
  BowlingFiguresView,
  BowlingReportView,
  NotQualifiedView,
  SnookerFiguresView,
  SnookerReportView,
} from '../queries/report.view';

export interface Reports {
  awards: AwardsView;
  bowling: BowlingReportView;
  snooker: SnookerReportView;
}

const capitalised = (word: string) => word.charAt(0).toUpperCase() + word.slice(1);

const BOWLING: Layout<BowlingFiguresView> = [
  ['name', 'Player', (row) => row.name],
  ['games', 'Games', (row) => row.games],
  ['totalPins', 'Pins', (row) => row.totalPins],
  ['average', 'Average', (row) => figure(row.average, 'two-places')],
  ['leagueAverage', 'League', (row) => row.leagueAverage],
  ['highGame', 'High', (row) => row.highGame],
  ['lowGame', 'Low', (row) => row.lowGame],
  ['highSeries', 'Series', (row) => row.highSeries],
  ['wins', 'Wins', (row) => row.wins],
  ['draws', 'Draws', (row) => row.draws],
  ['strikes', 'Strikes', (row) => row.strikes],
  ['strikeRate', 'Strike %', (row) => figure(row.strikeRate, 'percent')],
  ['spares', 'Spares', (row) => row.spares],
  ['spareRate', 'Spare %', (row) => figure(row.spareRate, 'percent')],
];

const SNOOKER: Layout<SnookerFiguresView> = [
  ['name', 'Player', (row) => row.name],
  ['frames', 'Frames', (row) => row.frames],
  ['wins', 'Won', (row) => row.wins],
  ['winRate', 'Win %', (row) => figure(row.winRate, 'percent')],
  ['matches', 'Matches', (row) => row.matches],
  ['matchWins', 'Match wins', (row) => row.matchWins],
  ['highestBreak', 'Break', (row) => row.highestBreak],
  ['fifties', '50s', (row) => row.fifties],
  ['centuries', '100s', (row) => row.centuries],
  ['fouls', 'Fouls', (row) => row.fouls],
  ...COLOURS.map((colour): Layout<SnookerFiguresView>[number] => [
    colour,
    capitalised(colour),
    (row) => row.potted?.[colour] ?? null,
  ]),
];

const AWARDS_SHOWN: Record<string, Shown | undefined> = {
  'highest-average': 'two-places',
  'most-improved': 'two-places',
  'best-win-rate': 'percent',
};

const AWARDS: Layout<[AwardView, winner: string]> = [
  ['sport', 'Sport', ([{ sport }]) => sport],
  ['award', 'Award', ([{ award }]) => award],
  ['winner', 'Winner', ([, winner]) => winner],
  [
    'value',
    'Value',
    ([{ award, value }]) => (AWARDS_SHOWN[award] ? figure(value, AWARDS_SHOWN[award]) : value),
  ],
];

const NOT_QUALIFIED: Layout<NotQualifiedView> = [
  ['sport', 'Sport', (row) => row.sport],
  ['name', 'Player', (row) => row.name],
  ['played', 'Played', (row) => row.played],
  ['needed', 'Needed', (row) => row.needed],
];

const SHEETS: { [Name in keyof Reports]: (report: Reports[Name]) => [Sheet, ...Sheet[]] } = {
  bowling: ({ players }) => [sheetOf('Bowling', BOWLING, players)],
  snooker: ({ players }) => [sheetOf('Snooker', SNOOKER, players)],
  awards: ({ awards, notQualified }) => [
    sheetOf(
      'Awards',
      AWARDS,
      awards.flatMap((award) => award.winners.map((winner): [AwardView, string] => [award, winner])),
    ),
    sheetOf('Not qualified', NOT_QUALIFIED, notQualified),
  ],
};

/** The first sheet is the report itself, and all that CSV holds. */
export function sheetsOf<Name extends keyof Reports>(name: Name, report: Reports[Name]): [Sheet, ...Sheet[]] {
  return SHEETS[name](report);
}
