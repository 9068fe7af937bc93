import type { Schemas } from '../api/types';
import { useQuery } from '../live/use-answer';
import { counted, figure } from '../widgets/wording';
import { kindOf, pageOf } from './competition';
import './competitions.css';

const LEADERS = 3;

export const CompetitionCards = ({ competitions }: { competitions: Schemas['CompetitionView'][] }) => (
  <ul class="competitions">
    {competitions.map((competition) => {
      const { id, name, sport, format, season, status, winner, entrants } = competition;
      return (
        <li key={id}>
          <a class={`card ${sport}`} href={pageOf(competition)}>
            <span class="hint">
              {[kindOf(competition), season].filter(Boolean).join(' · ')}{' '}
              {status === 'closed' && <span class="badge">Closed</span>}
            </span>
            <h2>{name}</h2>
            <span class="hint">{counted(entrants.length, 'entrant')}</span>
            {winner ? (
              <strong class="champion">Won by {winner}</strong>
            ) : (
              format === 'league' && <TopOfTable id={id} />
            )}
          </a>
        </li>
      );
    })}
  </ul>
);

function TopOfTable({ id }: { id: string }) {
  const { items = [] } =
    useQuery('/v1/competitions/{id}/standings', { path: { id }, query: {} }, ['result']).answer ?? {};
  return items.some(({ played }) => played > 0) ? (
    <ol>
      {items.slice(0, LEADERS).map(({ entrantId, position, name, points }) => (
        <li key={entrantId}>
          <span class="hint">{position}</span> <span>{name}</span> <strong>{figure(points)}</strong>
        </li>
      ))}
    </ol>
  ) : null;
}
