import { findPart, inPart } from '@competitions/scoring/table-rules';
import { useState } from 'preact/hooks';
import type { Press } from '../../api/commands';
import { post } from '../../api/post';
import { useAnswer, useSteady } from '../../live/use-answer';
import { DialogButton } from '../../widgets/dialog';
import { Field } from '../../widgets/field';
import { Form } from '../../widgets/form';
import { Loaded } from '../../widgets/loaded';
import { counted } from '../../widgets/wording';
import type { Drawn } from '../competition';
import { FixtureList } from '../fixture-list';
import { isToPlay, roundsOf } from '../rounds';
import { LanesField, lanesIn } from './lanes-field';
import { PartSelect } from './part-select';

const WEEK_MS = 7 * 86_400_000;

export const PositionRound = (drawn: Drawn) => (
  <DialogButton label="Position round…" title="A position round">
    {(close) => <PositionRoundForm {...drawn} onDone={close} />}
  </DialogButton>
);

/** The first round that is free, a week after the one before, on its lanes and by the table of its part. */
function likelyRound({ competition, fixtures }: Drawn) {
  const rounds = roundsOf(fixtures);
  let round = 1;
  while (fixtures.some((fixture) => fixture.round === round)) round++;
  const before = rounds.find((each) => each.round === round - 1);
  const lanes = before?.fixtures.flatMap(({ lane }) => lane ?? []) ?? [];
  return {
    round,
    date: before?.date ? new Date(Date.parse(before.date) + WEEK_MS).toISOString().slice(0, 10) : '',
    part: competition.rules.parts?.findLast(({ firstRound }) => firstRound < round)?.name ?? '',
    lanes: lanes.sort((one, other) => one.localeCompare(other, 'en', { numeric: true })).join(', '),
  };
}

function PositionRoundForm({ onDone, ...drawn }: Drawn & { onDone: () => void }) {
  const { competition, fixtures } = drawn;
  const [chosen, setChosen] = useState(() => likelyRound(drawn));
  const choose = (changed: Partial<typeof chosen>) => setChosen({ ...chosen, ...changed });
  const { round, date, part, lanes } = chosen;
  const draw = {
    competitionId: competition.id,
    round,
    date: date || undefined,
    part: part || undefined,
    lanes: lanesIn(lanes),
  };
  const preview = useSteady(
    useAnswer(
      ['position round', draw],
      () => post('DrawPositionRound', { ...draw, provisional: true, dryRun: true }),
      ['result'],
    ),
  );
  const unplayed = inPart(competition.rules, fixtures, findPart(competition.rules, part)).filter(
    (fixture) => isToPlay(fixture) && (fixture.round ?? round) < round,
  );

  function make(press: Press) {
    const provisional = unplayed.length > 0;
    const message = `The table may yet change: it lacks the result of ${counted(unplayed.length, 'earlier fixture')}.`;
    if (provisional)
      press.askFirst([{ code: 'provisional', message, goAhead: 'Go by the table as it stands' }]);
    return press.send('DrawPositionRound', { ...draw, provisional });
  }
  return (
    <Form action="Draw the round" onSubmit={(_, press) => make(press)} onDone={onDone}>
      <p>First meets second, third meets fourth, and so on. The better place is at home.</p>
      <div class="fields">
        <Field
          label="Round"
          type="number"
          min={1}
          required
          defaultValue={String(round)}
          onInput={({ currentTarget: field }) =>
            field.validity.valid && choose({ round: field.valueAsNumber })
          }
        />
        <Field
          label="Date"
          type="date"
          defaultValue={date}
          onInput={(event) => choose({ date: event.currentTarget.value })}
        />
      </div>
      <PartSelect
        label="By the table of"
        competition={competition}
        value={part}
        onInput={(event) => choose({ part: event.currentTarget.value })}
      />
      {competition.sport === 'bowling' && (
        <LanesField value={lanes} onChange={(lanes) => choose({ lanes })} />
      )}
      <section aria-label="Preview">
        <Loaded asked={preview}>
          {({ fixtures = [] }) => <FixtureList fixtures={fixtures} date={date} isPreview />}
        </Loaded>
      </section>
    </Form>
  );
}
