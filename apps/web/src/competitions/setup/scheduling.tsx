import { send } from '../../api/commands';
import { Field, Select } from '../../widgets/field';
import { FormButton } from '../../widgets/form-button';
import type { Competition, Drawn } from '../competition';
import { EntrantOptions } from '../entrant-options';
import { DrawButtons } from './draw';
import { PlaceFields } from './place-fields';
import { PositionRound } from './position-round';
import { UndoDraw } from './undo-draw';

/** An admin's ways to make fixtures, and to take them back. */
export function Scheduling(drawn: Drawn) {
  const { competition, fixtures } = drawn;
  const isLeague = competition.format === 'league';
  return (
    <>
      {fixtures.length === 0 && competition.entrants.length > 1 && <DrawButtons competition={competition} />}
      {isLeague && <AddFixture {...competition} />}
      {isLeague && fixtures.length > 0 && <PositionRound {...drawn} />}
      <UndoDraw {...drawn} />
    </>
  );
}

function AddFixture(competition: Competition) {
  return (
    <FormButton
      label="Add a fixture…"
      title="Add a fixture"
      action="Add the fixture"
      onSubmit={(entered) =>
        send('AddFixture', {
          competitionId: competition.id,
          home: entered.text('home'),
          away: entered.given('away') ?? null,
          date: entered.given('date'),
          round: entered.number('round'),
          time: entered.given('time'),
          venue: entered.given('venue'),
          lane: entered.given('lane'),
        })
      }
    >
      <div class="fields">
        <Select label="Home" name="home" required>
          <EntrantOptions {...competition} />
        </Select>
        <Select label="Away" name="away" initial={competition.entrants[1]?.id}>
          <EntrantOptions {...competition} />
          <option value="">Nobody: a bye</option>
        </Select>
      </div>
      <div class="fields">
        <Field label="Date" name="date" type="date" />
        <Field label="Round" name="round" type="number" min={1} />
      </div>
      <PlaceFields competition={competition} />
    </FormButton>
  );
}
