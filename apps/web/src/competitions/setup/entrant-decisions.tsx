import { send } from '../../api/commands';
import { Field, Select } from '../../widgets/field';
import { FormButton } from '../../widgets/form-button';
import { ReasonField } from '../../widgets/reason-field';
import type { Competition, Entrant } from '../competition';
import { PartSelect } from './part-select';

interface Props {
  competition: Competition;
  entrant: Entrant;
}

export const AdjustPoints = ({ competition, entrant }: Props) => (
  <FormButton
    label="Adjust…"
    title={`Adjust the points of ${entrant.name}`}
    action="Adjust the points"
    onSubmit={(entered) =>
      send('AdjustPoints', {
        competitionId: competition.id,
        entrant: entrant.id,
        points: Number(entered.text('sign')) * Number(entered.text('points')),
        part: entered.given('part'),
        reason: entered.text('reason'),
      })
    }
  >
    <div class="fields">
      <Select label="Change" name="sign">
        <option value="-1">Take away</option>
        <option value="1">Add</option>
      </Select>
      <Field label="Points" name="points" type="number" min={0.5} step={0.5} required />
    </div>
    <PartSelect label="It counts in" competition={competition} />
    {competition.parts.length > 0 && (
      <p class="hint">What counts in a part counts in the whole season too.</p>
    )}
    <ReasonField />
  </FormButton>
);

export function Withdrawal({ competition, entrant, hasFixtures }: Props & { hasFixtures: boolean }) {
  const who = { competitionId: competition.id, entrant: entrant.id };
  if (entrant.withdrawn)
    return (
      <FormButton
        label="Reinstate…"
        title={`Reinstate ${entrant.name}`}
        action="Reinstate them"
        onSubmit={(entered) => send('ReinstateEntrant', { ...who, reason: entered.text('reason') })}
      >
        <ReasonField />
      </FormButton>
    );
  if (!hasFixtures)
    return (
      <FormButton
        label="Remove…"
        title={`Remove ${entrant.name}`}
        action="Remove them"
        danger
        onSubmit={() => send('RemoveEntrant', who)}
      >
        <p>They are in no fixture, so nothing else changes.</p>
      </FormButton>
    );
  return (
    <FormButton
      label="Withdraw…"
      title={`Withdraw ${entrant.name}`}
      action="Withdraw them"
      danger
      onSubmit={(entered) =>
        send('WithdrawEntrant', {
          ...who,
          results: entered.text('results') === 'strike' ? 'strike' : 'keep',
          reason: entered.text('reason'),
        })
      }
    >
      {competition.format === 'league' && (
        <Select label="Their results" name="results">
          <option value="keep">Keep them in the table</option>
          <option value="strike">Strike them from every row</option>
        </Select>
      )}
      <p class="hint">While their results are kept, award or cancel the fixtures that they have left.</p>
      <ReasonField />
    </FormButton>
  );
}
