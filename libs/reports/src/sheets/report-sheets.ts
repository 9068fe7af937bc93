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
  ['twoHundreds', '200s', (row) => row.twoHundreds],
  ['perfectGames', '300s', (row) => row.perfectGames],
  ['improvement', 'Improved', (row) => figure(row.improvement, 'two-places')],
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
  ['doublesFrames', 'Doubles', (row) => row.doublesFrames],
  ['doublesWins', 'Doubles won', (row) => row.doublesWins],
  ['potSuccess', 'Pot %', (row) => figure(row.potSuccess, 'percent')],
];

const FIGURES_SHOWN: Record<string, Shown | undefined> = {
  average: 'two-places',
  improvement: 'two-places',
  riseInAverage: 'two-places',
  strikeRate: 'percent',
  spareRate: 'percent',
  winRate: 'percent',
  potSuccess: 'percent',
};

type Award = Pick<AwardView, keyof AwardView>;
type Prize = Award & { winner: string };

const prizesIn = (awards: Award[]): Prize[] =>
  awards.flatMap((award) => award.winners.map((winner) => ({ ...award, winner })));

function valueOf(prize: Prize) {
  const shown = FIGURES_SHOWN[prize.figure];
  return shown ? figure(prize.value, shown) : prize.value;
}

/** Programs read a file by its columns, so new ones go at the end. */
const AWARDS: Layout<Prize> = [
  ['sport', 'Sport', (row) => row.sport],
  ['award', 'Award', (row) => row.award],
  ['winner', 'Winner', (row) => row.winner],
  ['value', 'Value', valueOf],
  ['title', 'Title', (row) => row.title],
  ['month', 'Month', (row) => row.month ?? null],
];

const PRIZE_LIST: Layout<Prize> = [
  ['sport', 'Sport', (row) => row.sport],
  ['title', 'Award', ({ title, month }) => (month ? `${title}, ${month}` : title)],
  ['winner', 'Winner', (row) => row.winner],
  ['value', 'Value', valueOf],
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
    sheetOf('Awards', AWARDS, prizesIn(awards)),
    sheetOf('Not qualified', NOT_QUALIFIED, notQualified),
  ],
};

/** The first sheet is the report itself, and all that CSV holds. */
export function sheetsOf<Name extends keyof Reports>(name: Name, report: Reports[Name]): [Sheet, ...Sheet[]] {
  return SHEETS[name](report);
}

/** The awards as they are read out, without their slugs. */
export const prizeListOf = ({ awards }: AwardsView): Sheet => sheetOf('Awards', PRIZE_LIST, prizesIn(awards));
