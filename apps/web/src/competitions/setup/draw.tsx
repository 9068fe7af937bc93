import { roundsFor } from '@competitions/draws';
import { useLocation } from 'preact-iso/router';
import { useState } from 'preact/hooks';
import { post, send } from '../../api/commands';
import type { Schemas } from '../../api/types';
import { useAnswer, useSteady } from '../../live/use-answer';
import { DialogButton } from '../../widgets/dialog';
import { Field } from '../../widgets/field';
import { Form } from '../../widgets/form';
import { Loaded } from '../../widgets/loaded';
import { counted, day } from '../../widgets/wording';
import { type Competition, type Fixture, pageOf } from '../competition';
import { FixtureList } from '../fixture-list';
import { isBye, roundName, roundsOf } from '../rounds';

type Draw = Schemas['DrawFixtures'];

export const DrawButton = ({ competition }: { competition: Competition }) => (
  <DialogButton label="Draw the fixtures…" title="The draw">
    {() => <DrawForm competition={competition} />}
  </DialogButton>
);

function DrawForm({ competition }: { competition: Competition }) {
  const { route } = useLocation();
  const { id, sport, format, rules, entrants } = competition;
  const rounds = roundsFor(entrants.filter(({ withdrawn }) => !withdrawn).length);
  const [chosen, setChosen] = useState<Partial<Draw>>({
    bestOf:
      sport === 'snooker' && format === 'knockout'
        ? Array.from({ length: rounds }, () => rules.bestOf)
        : undefined,
  });
  const choose = (changed: Partial<Draw>) => setChosen({ ...chosen, ...changed });
  const { firstDate, everyDays, skipDates = [], meetings, bestOf } = chosen;
  const draw: Draw = {
    competitionId: id,
    meetings,
    bestOf,
    ...(firstDate && { firstDate, everyDays, skipDates }),
  };
  const preview = useSteady(
    useAnswer(['draw', draw], () => post('DrawFixtures', { ...draw, dryRun: true }), [id]),
  );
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
        <div class="fields">
          <Field
            label="First date"
            type="date"
            onInput={(event) => choose({ firstDate: event.currentTarget.value })}
          />
          {count('Days between rounds', 7, (days) => choose({ everyDays: days }))}
          {format === 'league' && count('Times they meet', 1, (times) => choose({ meetings: times }))}
          {bestOf?.map((frames, round) =>
            count(`${roundName(round + 1, rounds - round - 1)}: best of`, frames, (more) =>
              choose({ bestOf: bestOf.with(round, more) }),
            ),
          )}
        </div>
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
            ? 'The lots are drawn when you press, and nobody can enter after that.'
            : 'A draw is made once. Fixtures can then be moved, cancelled or added.'}
        </p>
      </Form>
      <Loaded asked={preview}>
        {({ fixtures = [] }) => (
          <Preview
            fixtures={format === 'knockout' ? withoutLots(competition, fixtures) : fixtures}
            onSkip={(date) => choose({ skipDates: [...new Set([...skipDates, date])] })}
          />
        )}
      </Loaded>
    </>
  );
}

/** A dry run's lots are not those of the draw, so only the seeds are named. */
function withoutLots({ entrants }: Competition, fixtures: Fixture[]): Fixture[] {
  const seeds = entrants.filter(({ seed }) => seed !== null).map(({ id }) => id);
  const shown = (side: Fixture['home']) =>
    !side || seeds.includes(side.id) ? side : { ...side, name: 'By lot' };
  return fixtures.map((fixture) => ({ ...fixture, home: shown(fixture.home), away: shown(fixture.away) }));
}

function Preview({ fixtures, onSkip }: { fixtures: Fixture[]; onSkip: (date: string) => void }) {
  const rounds = roundsOf(fixtures);
  const last = rounds.at(-1)?.date;
  return (
    <section class="stack" aria-label="Preview">
      <p class="notice" role="status">
        Preview: {counted(fixtures.filter((fixture) => !isBye(fixture)).length, 'fixture')} in{' '}
        {counted(rounds.length, 'round')}, {last ? `ending on ${day(last)}` : 'without dates'}.
      </p>
      {rounds.map(({ name, date, fixtures }) => (
        <div key={name} class="round">
          <div class="card-head">
            <h3>{[name, date && day(date)].filter(Boolean).join(' · ')}</h3>
            {date && (
              <button class="button small" aria-label={`Skip ${day(date)}`} onClick={() => onSkip(date)}>
                Skip
              </button>
            )}
          </div>
          <FixtureList fixtures={fixtures} date={date} isPreview />
        </div>
      ))}
    </section>
  );
}
