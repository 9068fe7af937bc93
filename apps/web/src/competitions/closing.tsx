import { useLocation } from 'preact-iso/router';
import { send } from '../api/commands';
import { FormButton } from '../widgets/form-button';
import { ReasonField } from '../widgets/reason-field';
import { counted } from '../widgets/wording';
import { type Drawn, pageOf } from './competition';
import { FixtureList } from './fixture-list';
import { isToPlay } from './rounds';

const MOST_LISTED = 5;

export function Closing({ competition, fixtures }: Drawn) {
  const { route } = useLocation();
  const { id: competitionId, name, status } = competition;
  if (status === 'closed')
    return (
      <FormButton
        label="Reopen…"
        title={`Reopen ${name}`}
        action="Reopen the competition"
        onSubmit={(entered) => send('ReopenCompetition', { competitionId, reason: entered.text('reason') })}
      >
        <p>Its results can then be changed, until it is closed again.</p>
        <ReasonField />
      </FormButton>
    );
  const left = fixtures.filter(isToPlay);
  return (
    <FormButton
      label="Close…"
      title={`Close ${name}`}
      action="Close the competition"
      onSubmit={async () => {
        await send('CloseCompetition', { competitionId });
        route(pageOf(competition, { view: 'prizes' }));
      }}
    >
      <p>
        This records the final table and the winner. Nothing in it can then change, unless it is reopened.
      </p>
      {left.length > 0 && (
        <>
          <p class="notice">First play, award or cancel the {counted(left.length, 'fixture')} left.</p>
          <FixtureList fixtures={left.slice(0, MOST_LISTED)} />
        </>
      )}
    </FormButton>
  );
}
