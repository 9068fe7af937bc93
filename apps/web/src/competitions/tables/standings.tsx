import type { Schemas } from '../../api/types';
import { useQuery } from '../../live/use-answer';
import { Loaded } from '../../widgets/loaded';
import { figure, signed } from '../../widgets/wording';
import { type Competition, pageOf } from '../competition';
import { PointsExplained } from '../explanations/points';
import './standings.css';

export type Standing = Schemas['StandingView'];

/** With `to`, a table is as it stood on that day. */
interface Span {
  to?: string;
  part?: string;
}

export const useStandings = (id: string, { to, part }: Span = {}) =>
  useQuery('/v1/competitions/{id}/standings', { path: { id }, query: { to, part } }, ['result']);

type Column = [short: string, long: string, valueOf: (row: Standing) => number, width?: 'middling' | 'roomy'];

function columnsOf({ sport, rules }: Competition): Column[] {
  const counted = sport === 'snooker' ? rules.scoreBy : 'pins';
  return [
    ['P', 'Played', (row) => row.played],
    ['W', 'Won', (row) => row.won],
    ['D', 'Drawn', (row) => row.drawn, 'middling'],
    ['L', 'Lost', (row) => row.lost],
    ['For', `${counted} for`, (row) => row.for, 'roomy'],
    ['Agst', `${counted} against`, (row) => row.against, 'roomy'],
  ];
}

export function Standings({ competition, to, part }: { competition: Competition } & Span) {
  const columns = columnsOf(competition);
  return (
    <Loaded asked={useStandings(competition.id, { to, part })}>
      {({ items }) => (
        <div
          class="scroller standings"
          role="group"
          aria-label={part ? `Standings of ${part}` : 'Standings'}
          tabIndex={0}
        >
          <table class="figures">
            <thead>
              <tr>
                <th scope="col">
                  <abbr title="Position">#</abbr>
                </th>
                <th scope="col" class="words">
                  Name
                </th>
                {columns.map(([short, long, , width]) => (
                  <th key={short} scope="col" class={width}>
                    <abbr title={long}>{short}</abbr>
                  </th>
                ))}
                <th scope="col">
                  <abbr title="Points">Pts</abbr>
                </th>
                <th scope="col" class="roomy">
                  Form
                </th>
              </tr>
            </thead>
            <tbody>
              {items.map((row) => (
                <tr key={row.entrantId}>
                  <td>{row.position}</td>
                  <th scope="row" class="words">
                    <a href={pageOf(competition, { view: 'fixtures', entrant: row.entrantId })}>{row.name}</a>{' '}
                    {row.withdrawn && <span class="badge">Withdrawn</span>}
                    <span class="cramped">
                      <RecentForm form={row.form} />
                    </span>
                  </th>
                  {columns.map(([short, , valueOf, width]) => (
                    <td key={short} class={width}>
                      {figure(valueOf(row))}
                    </td>
                  ))}
                  <td class="strong">
                    {to ? (
                      figure(row.points)
                    ) : (
                      <PointsExplained competition={competition} row={row} part={part} />
                    )}
                    {row.adjustment !== 0 && '*'}
                  </td>
                  <td class="roomy">
                    <RecentForm form={row.form} />
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
          <Adjustments rows={items.filter(({ adjustment }) => adjustment !== 0)} />
        </div>
      )}
    </Loaded>
  );
}

const Adjustments = ({ rows }: { rows: Standing[] }) =>
  rows.length > 0 ? (
    <p class="hint">
      * Adjusted: {rows.map(({ name, adjustment }) => `${name} ${signed(adjustment)}`).join(', ')}.
    </p>
  ) : null;

const RecentForm = ({ form }: { form: string[] }) =>
  form.length > 0 ? (
    <span class="recent-form" role="img" aria-label={`Latest last: ${form.join(', ')}`}>
      {form.map((result, index) => (
        <span key={index} class={result}>
          {result.charAt(0)}
        </span>
      ))}
    </span>
  ) : null;
