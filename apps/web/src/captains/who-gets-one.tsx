import { captainsOf } from '../agreement/captaincy';
import type { Drawn } from '../competitions/competition';
import { ChangeEntrant } from '../competitions/setup/entrant-forms';
import { Card } from '../widgets/card';
import { Form } from '../widgets/form';

/** Each entrant's captains, who can still be named before the links are made. */
export function WhoGetsOne({ make, ...drawn }: Drawn & { make: () => Promise<void> }) {
  const entrants = drawn.competition.entrants.filter(({ withdrawn }) => !withdrawn);
  if (entrants.length === 0)
    return <p class="card empty">Nobody is entered yet, so there are no captains.</p>;
  return (
    <Card title="Who gets one">
      <p>
        A link opens its captain's own page, where they send in and confirm cards. Anyone who has one keeps
        it.
      </p>
      <ul class="entries">
        {entrants.map((entrant) => (
          <li key={entrant.id} aria-label={entrant.name}>
            <p>
              <strong>{entrant.name}</strong>{' '}
              {(entrant.named || entrant.captains.length > 0) &&
                captainsOf(entrant)
                  .map(({ name }) => name)
                  .join(', ')}{' '}
              {entrant.named && entrant.captains.length === 0 && <span class="badge">No captain named</span>}
            </p>
            {drawn.competition.status === 'open' && <ChangeEntrant {...drawn} entrant={entrant} />}
          </li>
        ))}
      </ul>
      {entrants.flatMap(captainsOf).length > 0 ? (
        <Form action="Make the links" onSubmit={make} />
      ) : (
        <p class="notice">No team has a captain or a roster yet. Press Change to name them.</p>
      )}
    </Card>
  );
}
