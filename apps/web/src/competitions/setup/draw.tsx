import { roundsFor } from '@competitions/draws';
import { useLocation } from 'preact-iso/router';
import { useState } from 'preact/hooks';
import { send } from '../../api/commands';
import type { Schemas } from '../../api/types';
import { DialogButton } from '../../widgets/dialog';
import { Field } from '../../widgets/field';
import { Form } from '../../widgets/form';
import { day } from '../../widgets/wording';
import { type Competition, pageOf } from '../competition';
import { roundName } from '../rounds';
import { Preview } from './draw-preview';
import { Folded } from './folded';
import { type Hat, HatFields } from './hat';
import { LanesField, lanesIn } from './lanes-field';

type Draw = Schemas['DrawFixtures'];

export const DrawButtons = ({ competition }: { competition: Competition }) => (
  <div class="row">
    <DialogButton label="Draw the fixtures…" title="The draw">
      {() => <DrawForm competition={competition} />}
    </DialogButton>
    {competition.format === 'knockout' && (
      <DialogButton label="Draw from a hat…" title="A draw from a hat">
        {() => <DrawForm competition={competition} isFromHat />}
      </DialogButton>
    )}
  </div>
);

function DrawForm({ competition, isFromHat }: { competition: Competition; isFromHat?: boolean }) {
  const { route } = useLocation();
  const { id, sport, format, rules } = competition;
  const entrants = competition.entrants.filter(({ withdrawn }) => !withdrawn);
  const rounds = roundsFor(entrants.length);
  const [chosen, setChosen] = useState<Partial<Draw>>({
    bestOf:
      sport === 'snooker' && format === 'knockout'
        ? Array.from({ length: rounds }, () => rules.bestOf)
        : undefined,
  });
  const [lanes, setLanes] = useState('');
  const [hat, setHat] = useState<Hat | undefined>(
    isFromHat ? Array.from({ length: 2 ** rounds }) : undefined,
  );
  const choose = (changed: Partial<Draw>) => setChosen({ ...chosen, ...changed });
  const { firstDate, everyDays, skipDates = [], meetings, bestOf, ...length } = chosen;
  const draw: Draw = {
    ...length,
    competitionId: id,
    meetings: length.rounds ? undefined : meetings,
    bestOf,
    lanes: lanesIn(lanes),
    places: hat?.map((place) => place ?? null),
    ...(firstDate && { firstDate, everyDays, skipDates }),
  };
  const count = (label: string, value: number, set: (value: number) => void) => (
    <Field
      key={label}
      label={label}
      type="number"
      min={1}
      required
      defaultValue={String(value)}
      onInput={({ currentTarget: field }) => field.validity.valid && set(field.valueAsNumber)}
    />
  );

  return (
    <>
      <Form
        action="Make the draw"
        onSubmit={async () => {
          await send('DrawFixtures', draw);
          route(pageOf(competition, format === 'league' ? { view: 'fixtures' } : {}));
        }}
      >
        {hat && <HatFields entrants={entrants} hat={hat} onChange={setHat} />}
        <div class="fields by-name">
          <Field
            label="First date"
            type="date"
            onInput={(event) => choose({ firstDate: event.currentTarget.value })}
          />
          {count('Days between rounds', 7, (days) => choose({ everyDays: days }))}
          {format === 'league' &&
            !draw.rounds &&
            count('Times they meet', meetings ?? 1, (times) => choose({ meetings: times }))}
          {bestOf?.map((frames, round) =>
            count(`${roundName(round + 1, rounds - round - 1)}: best of`, frames, (more) =>
              choose({ bestOf: bestOf.with(round, more) }),
            ),
          )}
        </div>
        {sport === 'bowling' && <LanesField value={lanes} onChange={setLanes} />}
        {format === 'league' && <SeasonLength onChange={choose} />}
        {skipDates.length > 0 && (
          <div class="row">
            {skipDates.map((date) => (
              <button
                key={date}
                type="button"
                class="button small"
                onClick={() => choose({ skipDates: skipDates.filter((other) => other !== date) })}
              >
                Play on {day(date)} after all
              </button>
            ))}
          </div>
        )}
        <p class="hint">
          {format === 'knockout'
            ? `${hat ? '' : 'The lots are drawn when you press. '}Nobody can enter after the draw.`
            : 'Fixtures can be moved, cancelled or added afterwards.'}{' '}
          It can be taken back until there is a result.
        </p>
      </Form>
      {!hat?.includes(undefined) && (
        <Preview
          competition={competition}
          draw={draw}
          onSkip={(date) => choose({ skipDates: [...new Set([...skipDates, date])] })}
        />
      )}
    </>
  );
}

const SeasonLength = ({ onChange }: { onChange: (changed: Partial<Draw>) => void }) => (
  <Folded summary="A set number of weeks, or position rounds">
    <Field
      label="Rounds to draw"
      type="number"
      min={1}
      hint="The round robin repeats until there are so many."
      onInput={({ currentTarget: field }) =>
        field.validity.valid && onChange({ rounds: field.valueAsNumber || undefined })
      }
    />
    <Field
      label="Rounds to leave free"
      pattern="[\s,]*([1-9]\d*([\s,]+|$))*"
      hint="Their numbers, like 8, 16. They keep their dates, for position rounds, and are not counted above."
      onInput={({ currentTarget: field }) =>
        field.validity.valid && onChange({ skipRounds: field.value.match(/\d+/g)?.map(Number) })
      }
    />
  </Folded>
);
