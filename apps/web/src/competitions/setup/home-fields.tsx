import { WEEKDAYS } from '@competitions/competition/competition';
import { useId } from 'preact/hooks';
import { Field, Select } from '../../widgets/field';
import type { Entered } from '../../widgets/form';
import { capitalised } from '../../widgets/wording';
import type { Competition, Entrant } from '../competition';
import { VenueOptions } from '../venue-options';
import { Folded } from './folded';

/** It suggests the competition's venues, since a draw knows that two sides share one by its spelling. */
export function VenueField({
  competition,
  initial,
  hint,
}: {
  competition: Competition;
  initial?: string | null;
  hint?: string;
}) {
  const list = useId();
  return (
    <>
      <Field
        label="Venue"
        name="venue"
        maxLength={100}
        list={list}
        defaultValue={initial ?? ''}
        hint={hint}
      />
      <VenueOptions id={list} entrants={competition.entrants} />
    </>
  );
}

export const homeInWords = ({ venue, homeDay, time }: Entrant) =>
  [venue, homeDay && `${capitalised(homeDay)}s`, time].filter(Boolean).join(' · ');

export const HomeFields = ({ competition, entrant }: { competition: Competition; entrant?: Entrant }) => (
  <Folded summary="Where and when they play at home" startsOpen={competition.entrants.some(homeInWords)}>
    <VenueField competition={competition} initial={entrant?.venue} />
    <div class="fields">
      {competition.format === 'league' && (
        <Select label="Home day" name="homeDay" initial={entrant?.homeDay ?? ''}>
          <option value="">Any</option>
          {WEEKDAYS.map((weekday) => (
            <option key={weekday} value={weekday}>
              {capitalised(weekday)}
            </option>
          ))}
        </Select>
      )}
      <Field label="Time" name="time" type="time" defaultValue={entrant?.time ?? ''} />
    </div>
  </Folded>
);

export const NO_HOME = { venue: null, homeDay: null, time: null };

/** Only what is filled in. */
export function homeIn(entered: Entered) {
  const [venue, time] = [entered.given('venue'), entered.given('time')];
  const homeDay = WEEKDAYS.find((weekday) => weekday === entered.text('homeDay'));
  return { ...(venue && { venue }), ...(homeDay && { homeDay }), ...(time && { time }) };
}
