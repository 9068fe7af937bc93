import { Field } from '../../widgets/field';
import type { Competition, Fixture } from '../competition';
import { VenueField } from './home-fields';

export const PLACE_FIELDS = ['time', 'venue', 'lane'] as const;

export const PlaceFields = ({ competition, fixture }: { competition: Competition; fixture?: Fixture }) => (
  <>
    <div class="fields">
      <Field label="Time" name="time" type="time" defaultValue={fixture?.time ?? ''} />
      {competition.sport === 'bowling' && (
        <Field label="Lane" name="lane" maxLength={20} defaultValue={fixture?.lane ?? ''} />
      )}
    </div>
    <VenueField
      competition={competition}
      initial={fixture?.venue}
      hint="An empty time or venue is the home side's."
    />
  </>
);
