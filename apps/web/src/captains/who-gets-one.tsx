import { captainsOf } from '../agreement/captaincy';
import type { Competition } from '../competitions/competition';
import { Card } from '../widgets/card';
import { Form } from '../widgets/form';

export function WhoGetsOne({ competition, make }: { competition: Competition; make: () => Promise<void> }) {
  const entrants = competition.entrants.filter(({ withdrawn }) => !withdrawn);
  if (entrants.flatMap(captainsOf).length === 0)
    return <p class="card empty">Nobody is entered yet, so there are no captains.</p>;
  return (
    <Card title="Who gets one">
      <p>
        A link opens its captain's own page, where they send in and confirm cards. Anyone who has one keeps
        it.
      </p>
      <ul class="entries">
        {entrants.map((entrant) => (
          <li key={entrant.id}>
            <p>
              <strong>{entrant.name}</strong>{' '}
              {(entrant.named || entrant.captains.length > 0) &&
                (captainsOf(entrant)
                  .map(({ name }) => name)
                  .join(', ') ||
                  'Nobody')}{' '}
              {entrant.named && entrant.captains.length === 0 && <span class="badge">No captain named</span>}
            </p>
          </li>
        ))}
      </ul>
      <Form action="Make the links" onSubmit={make} />
    </Card>
  );
}
