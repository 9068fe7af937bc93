import { download } from '../api/queries';
import { useAnswer } from '../live/use-answer';
import { DialogButton } from '../widgets/dialog';
import { Field } from '../widgets/field';
import { Form } from '../widgets/form';
import { Loaded } from '../widgets/loaded';
import type { Competition } from './competition';

interface Props {
  competition: Competition;
  /** The id of the entrant whose fixtures alone are wanted. */
  entrant?: string;
}

export const CalendarButton = (props: Props) => (
  <DialogButton label="Calendar…" title="Put the fixtures in a calendar">
    {() => <Calendar {...props} />}
  </DialogButton>
);

function Calendar({ competition: { id, name, entrants }, entrant }: Props) {
  const address = new URL(`/v1/competitions/${id}/calendar.ics`, location.href);
  if (entrant) address.searchParams.set('entrant', entrant);
  // Asked as a calendar would ask, with no key.
  const isPublic = useAnswer(['public'], async () => (await fetch('/v1/me')).ok, []);
  const whose = entrants.find((each) => each.id === entrant)?.name;
  return (
    <>
      <p>Every dated fixture of {whose ?? name}, as all-day events.</p>
      <Loaded asked={isPublic}>
        {(maySubscribe) =>
          maySubscribe ? (
            <>
              <Field
                label="Address to subscribe to"
                readOnly
                value={address.href}
                onFocus={(event) => event.currentTarget.select()}
                hint="A calendar that subscribes follows a fixture when it is moved."
              />
              <p>
                <a href={address.href.replace(/^https?/, 'webcal')}>Subscribe on this device</a>
              </p>
            </>
          ) : (
            <p class="hint">
              A calendar can subscribe only where a club's scores are public. If a fixture is moved, download
              the file again.
            </p>
          )
        }
      </Loaded>
      <Form
        action="Download the calendar"
        onSubmit={() =>
          download(
            '/v1/competitions/{id}/calendar.ics',
            { path: { id }, query: { entrant } },
            `${whose ?? name}.ics`,
          )
        }
      />
    </>
  );
}
