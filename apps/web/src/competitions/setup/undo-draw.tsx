import { send } from '../../api/commands';
import { Select } from '../../widgets/field';
import { FormButton } from '../../widgets/form-button';
import { ReasonField } from '../../widgets/reason-field';
import { counted } from '../../widgets/wording';
import type { Drawn } from '../competition';
import { hasScore, roundsOf } from '../rounds';

const WHOLE = 'whole';

/** A draw needs an empty list, so this is also the way to one after a fixture was added by hand. */
export function UndoDraw({ competition: { id, format }, fixtures }: Drawn) {
  const isUntouched = fixtures.length > 0 && !fixtures.some(hasScore);
  const rounds = roundsOf(fixtures).filter(
    (each) => format === 'league' && each.round !== null && !each.fixtures.some(hasScore),
  );
  if (!isUntouched && rounds.length === 0) return null;
  return (
    <FormButton
      label={isUntouched ? 'Draw afresh…' : 'Take a round back…'}
      title="Take fixtures back"
      action="Take them back"
      danger
      onSubmit={(entered) =>
        send('UndoDraw', {
          competitionId: id,
          round: entered.text('round') === WHOLE ? undefined : entered.number('round'),
          reason: entered.text('reason'),
        })
      }
      refusals={{
        'fixtures-played': () =>
          'One of them has play, a score, an award or a card that waits. Take that back first.',
      }}
    >
      <Select label="Which" name="round" required initial={isUntouched ? WHOLE : ''}>
        {isUntouched ? (
          <option value={WHOLE}>All {counted(fixtures.length, 'fixture')}</option>
        ) : (
          <option value="">Choose a round</option>
        )}
        {rounds.map(({ round, name, fixtures }) => (
          <option key={round} value={String(round)}>
            {name}: {counted(fixtures.length, 'fixture')}
          </option>
        ))}
      </Select>
      <p class="hint">They leave every list, those added by hand too, and calendars show them cancelled.</p>
      <ReasonField />
    </FormButton>
  );
}
