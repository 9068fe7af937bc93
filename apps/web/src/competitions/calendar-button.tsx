import { download } from '../api/queries';
import { Calendar } from '../widgets/calendar';
import { DialogButton } from '../widgets/dialog';
import type { Competition } from './competition';

interface Props {
  competition: Competition;
  /** The id of the entrant whose fixtures alone are wanted. */
  entrant?: string;
}

export function CalendarButton({ competition: { id, name, entrants }, entrant }: Props) {
  const whose = entrants.find((each) => each.id === entrant)?.name ?? name;
  const save = () =>
    download('/v1/competitions/{id}/calendar.ics', { path: { id }, query: { entrant } }, `${whose}.ics`);
  return (
    <DialogButton label="Calendar…" title="Put the fixtures in a calendar">
      {() => (
        <Calendar
          about={`Every dated fixture of ${whose}.`}
          path={`/v1/competitions/${id}/calendar.ics${entrant ? `?entrant=${entrant}` : ''}`}
          save={save}
        />
      )}
    </DialogButton>
  );
}
