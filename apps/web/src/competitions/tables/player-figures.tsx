import { useQuery } from '../../live/use-answer';
import { Loaded } from '../../widgets/loaded';
import { type Column, SortableTable } from '../../widgets/sortable-table';
import { percent, twoPlaces } from '../../widgets/wording';
import type { Competition, Competitor } from '../competition';
import { HandicapExplained, StartExplained } from '../explanations/handicap';

type Figure = Column<Competitor>;

export const useCompetitors = (id: string, to?: string) =>
  useQuery('/v1/competitions/{id}/players', { path: { id }, query: { to } }, ['result']);

const ratio = (part = 0, whole = 0) => (whole > 0 ? part / whole : null);

function columnsOf(competition: Competition, isPresent: boolean): Figure[] {
  const { id, sport, rules } = competition;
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
  const withHandicap: Figure[] = [
    ['Hcp game', (row) => row.highHandicapGame ?? null],
    ['Hcp series', (row) => row.highHandicapSeries ?? null],
  ];
  return [
    ['Average', (row) => ratio(row.pins, row.games), twoPlaces],
    ...(rules.handicap ? [handicap] : []),
    ['Games', (row) => row.games ?? 0],
    ['Pins', (row) => row.pins ?? 0],
    ['High', (row) => row.highGame ?? null],
    ['Series', (row) => row.highSeries ?? null],
    ...(rules.handicap ? withHandicap : []),
  ];
}

/** With `to`, as they stood on that day. */
export function PlayerFigures({ competition, to }: { competition: Competition; to?: string }) {
  const columns = columnsOf(competition, !to);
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
