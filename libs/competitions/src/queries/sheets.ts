import { type Cell, type Layout, type Sheet, sheetOf } from '@scorebook/tables';
import type { Sport } from '../domain/rules';
import type { Side } from '../domain/sides';
import type { FixtureView } from './fixture.view';
import type { CompetitionPlayerView, StandingView } from './tables.view';

type Plain<Item> = {
  [Field in keyof Item]-?: Item[Field] extends Cell | undefined ? Field : never;
}[keyof Item];

/** A column for each of these fields, under its label. */
const columns = <Item>(labels: Partial<Record<Plain<Item>, string>>): Layout<Item> =>
  Object.entries<string | undefined>(labels).map(([field, label = field]) => [
    field,
    label,
    (item) => (item[field as keyof Item] as Cell | undefined) ?? null,
  ]);

export function standingsSheet(sport: string, items: StandingView[]): Sheet {
  const layout = columns<StandingView>({
    position: 'Position',
    name: 'Name',
    played: 'Played',
    won: 'Won',
    drawn: 'Drawn',
    lost: 'Lost',
    for: 'For',
    against: 'Against',
    points: 'Points',
    adjustment: 'Adjustment',
    ...(sport === 'snooker' ? { highestBreak: 'Highest break' } : { scratchPins: 'Scratch pins' }),
    withdrawn: 'Withdrawn',
  });
  return sheetOf('Standings', layout, items);
}

const FIGURES = {
  snooker: {
    matches: 'Matches',
    matchWins: 'Matches won',
    frames: 'Frames',
    wins: 'Frames won',
    highestBreak: 'Highest break',
  },
  bowling: {
    games: 'Games',
    pins: 'Pins',
    highGame: 'High game',
    highSeries: 'High series',
    highHandicapGame: 'High game with handicap',
    highHandicapSeries: 'High series with handicap',
    average: 'Average',
  },
};

const LATER_FIGURES = { snooker: {}, bowling: { matchPoints: 'Match points' } };

export function playersSheet(sport: Sport, items: CompetitionPlayerView[]): Sheet {
  const labels = {
    name: 'Player',
    entrant: 'Entrant',
    ...FIGURES[sport],
    handicap: 'Handicap',
    ...LATER_FIGURES[sport],
  };
  return sheetOf('Players', columns<CompetitionPlayerView>(labels), items);
}

/** A fixture without play has no score, which is not 0-0. */
const once = (figure: 'score' | 'points', side: Side) => (fixture: FixtureView) =>
  fixture.status === 'scheduled' || fixture.status === 'cancelled' ? null : (fixture[figure][side] ?? null);

const FIXTURES: Layout<FixtureView> = [
  ...columns<FixtureView>({ round: 'Round', date: 'Date' }),
  ['home', 'Home', ({ home }) => home?.name ?? null],
  ['away', 'Away', ({ away }) => away?.name ?? null],
  ['status', 'Status', ({ status }) => status],
  ['homeScore', 'Home score', once('score', 0)],
  ['awayScore', 'Away score', once('score', 1)],
  ['homePoints', 'Home points', once('points', 0)],
  ['awayPoints', 'Away points', once('points', 1)],
];

const WHEREABOUTS = { time: 'Time', venue: 'Venue', lane: 'Lane' };

/** A competition's own. It has a time, a venue and a lane, or an agreement, only if a fixture does, and the id is always last. */
export function fixturesSheet(items: FixtureView[]): Sheet {
  const isPlaced = items.some(({ time, venue, lane }) => time ?? venue ?? lane);
  const agreed = items.some(({ agreement }) => agreement) && { agreement: 'Agreement' };
  return sheetOf(
    'Fixtures',
    [...FIXTURES, ...columns<FixtureView>({ ...(isPlaced && WHEREABOUTS), ...agreed, id: 'Id' })],
    items,
  );
}

export const allFixturesSheet = (items: FixtureView[]): Sheet =>
  sheetOf(
    'Fixtures',
    [
      ...columns<FixtureView>({ competition: 'Competition' }),
      ...FIXTURES,
      ...columns<FixtureView>({ ...WHEREABOUTS, id: 'Id' }),
    ],
    items,
  );
