import type { Schemas } from '../api/types';
import { useQuery } from '../live/use-answer';
import { Card } from '../widgets/card';
import { ColumnHeadings } from '../widgets/column-headings';
import { useFilters } from '../widgets/filters';

const MOST_AT_FIRST = 8;
const PLAY = [
  ['Matches', 'matches'],
  ['Frames', 'frames'],
  ['Bowling', 'games'],
] as const;

export function HeadToHead({ player }: { player: string }) {
  const { answer } = useQuery('/v1/players/{player}/head-to-head', { path: { player } }, ['result']);
  const [filters, setFilters] = useFilters();
  if (!answer?.items.length) return null;
  const { items } = answer;
  const columns = PLAY.filter(([, kind]) => items.some((opponent) => opponent[kind]));
  const shown = filters.opponents ? items : items.slice(0, MOST_AT_FIRST);
  return (
    <Card title="Head to head" aside={<span class="hint">Won–lost, all time</span>}>
      <div class="scroller" role="group" aria-label="Opponents" tabIndex={0}>
        <table class="figures">
          <ColumnHeadings names={['Against', ...columns.map(([heading]) => heading)]} />
          <tbody>
            {shown.map((opponent) => (
              <tr key={opponent.id}>
                <th scope="row" class="words">
                  <a href={`/players/${opponent.id}`}>{opponent.name}</a>
                </th>
                {columns.map(([, kind]) => (
                  <Meetings key={kind} of={opponent[kind]} />
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {shown.length < items.length && (
        <button class="button more" onClick={() => setFilters({ opponents: 'all' })}>
          Show all {items.length}
        </button>
      )}
    </Card>
  );
}

function Meetings({ of }: { of: Schemas['MeetingsView'] | null }) {
  if (!of) return <td />;
  return (
    <td class={of.won > of.lost ? 'strong' : undefined}>
      {of.won}–{of.lost}
      {of.drawn > 0 && <small class="drawn"> {of.drawn} drawn</small>}
    </td>
  );
}
