import { usesAggregate } from '@competitions/scoring/snooker';
import { hasMatchPoints } from '../../fixtures/bowling-lines';
import { Loaded } from '../../widgets/loaded';
import { type Column, SortableTable } from '../../widgets/sortable-table';
import { figure, percent, twoPlaces } from '../../widgets/wording';
import type { Competitor, Drawn, Fixture } from '../competition';
import { HandicapExplained, StartExplained } from '../explanations/handicap';
import { MatchPointsExplained } from '../explanations/match-points';
import { useCompetitors } from './competitors';

type Figure = Column<Competitor>;

const ratio = (part = 0, whole = 0) => (whole > 0 ? part / whole : null);

/** What each player gave to the aggregate in singles, and what they let their opponents have. */
function aggregateColumns(fixtures: Fixture[]): Figure[] {
  const totals = new Map<string, [scored: number, conceded: number]>();
  for (const { players, totals: pair } of fixtures.flatMap(({ matches = [] }) => matches))
    for (const [side, { id, partner }] of players?.entries() ?? []) {
      const [scored, conceded] = totals.get(id) ?? [0, 0];
      if (pair && !partner) totals.set(id, [scored + (pair[side] ?? 0), conceded + (pair[1 - side] ?? 0)]);
    }
  return [
    ['Points for', (row) => totals.get(row.playerId)?.[0] ?? null],
    ['Against', (row) => totals.get(row.playerId)?.[1] ?? null],
  ];
}

function columnsOf({ competition, fixtures }: Drawn, to?: string): Figure[] {
  const { id, sport, rules } = competition;
  const isPresent = !to;
  const counting = fixtures.filter(
    ({ status, date }) => status !== 'cancelled' && (!to || (date ?? to) <= to),
  );
  if (sport === 'snooker') {
    const start: Figure = [
      'Handicap',
      (row) => row.handicap,
      (_, row) => <StartExplained rules={rules} of={row} />,
    ];
    return [
      ['Frames won', (row) => row.wins ?? 0],
      ['Frames', (row) => row.frames ?? 0],
      ['Win %', (row) => ratio(row.wins, row.frames), percent],
      ['Matches', (row) => row.matches ?? 0],
      ['Match wins', (row) => row.matchWins ?? 0],
      ['Break', (row) => row.highestBreak ?? null],
      ...(usesAggregate(rules) ? aggregateColumns(counting) : []),
      ...(rules.handicaps === 'none' ? [] : [start]),
    ];
  }
  const handicap: Figure = [
    'Handicap',
    (row) => row.handicap,
    (value, { playerId, name }) =>
      isPresent ? (
        <HandicapExplained competitionId={id} playerId={playerId} player={name} handicap={value} />
      ) : (
        value
      ),
  ];
  const matchPoints: Figure = [
    'Match pts',
    (row) => row.matchPoints ?? 0,
    (value, row) => (isPresent ? <MatchPointsExplained of={row} fixtures={counting} /> : figure(value)),
  ];
  const withHandicap: Figure[] = [
    ['Hcp game', (row) => row.highHandicapGame ?? null],
    ['Hcp series', (row) => row.highHandicapSeries ?? null],
  ];
  return [
    ['Average', (row) => ratio(row.pins, row.games), twoPlaces],
    ...(rules.handicap ? [handicap] : []),
    ...(hasMatchPoints(rules) ? [matchPoints] : []),
    ['Games', (row) => row.games ?? 0],
    ['Pins', (row) => row.pins ?? 0],
    ['High', (row) => row.highGame ?? null],
    ['Series', (row) => row.highSeries ?? null],
    ...(rules.handicap ? withHandicap : []),
  ];
}

/** With `to`, as they stood on that day. */
export function PlayerFigures({ to, ...drawn }: Drawn & { to?: string }) {
  const { competition } = drawn;
  const columns = columnsOf(drawn, to);
  return (
    <Loaded asked={useCompetitors(competition.id, to)}>
      {({ items }) =>
        items.length === 0 ? (
          <p class="empty">Nobody is on a roster yet.</p>
        ) : (
          <SortableTable
            label="Players' figures"
            name="players"
            rows={items.map((row) => ({
              ...row,
              id: row.playerId,
              note: row.entrant === row.name ? undefined : (row.entrant ?? 'Stand-in'),
            }))}
            columns={columns}
            sortedBy={competition.sport === 'snooker' ? 'Frames won' : 'Average'}
          />
        )
      }
    </Loaded>
  );
}
