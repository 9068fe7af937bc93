import type { Schemas } from '../api/types';
import { useAnswer, useQuery } from '../live/use-answer';
import { counted, day, figure } from '../widgets/wording';
import { getFixtures, kindOf, pageOf } from './competition';
import { isToPlay, roundsOf, titleOf } from './rounds';
import './competitions.css';

const LEADERS = 3;
const MOST_TIES = 2;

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
            ) : format === 'league' ? (
              <TopOfTable id={id} />
            ) : (
              <NextRound id={id} />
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
  ) : (
    <NextRound id={id} />
  );
}

function NextRound({ id }: { id: string }) {
  const { answer: fixtures = [] } = useAnswer(['fixtures', id], () => getFixtures(id), ['result']);
  const next = roundsOf(fixtures).find((round) => round.fixtures.some(isToPlay));
  if (!next) return null;
  const left = next.fixtures.filter(isToPlay);
  return (
    <ol class="next-round">
      <li>
        <strong>{next.name}</strong> <span class="hint">{next.date && day(next.date)}</span>
      </li>
      {left.slice(0, MOST_TIES).map((fixture) => (
        <li key={fixture.id}>{titleOf(fixture)}</li>
      ))}
      {left.length > MOST_TIES && <li class="hint">and {left.length - MOST_TIES} more</li>}
    </ol>
  );
}
