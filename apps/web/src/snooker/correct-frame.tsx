import { useState } from 'preact/hooks';
import { frameAggregate } from '@snooker/frame';
import { send } from '../api/commands';
import type { Colour, Frame } from '../api/types';
import { logged } from '../replay/logged';
import type { Replay } from '../replay/use-replay';
import { Field, Select, Tick } from '../widgets/field';
import { type Entered, Form } from '../widgets/form';
import { ReasonField } from '../widgets/reason-field';
import { EndMoved, withItsEnding } from './correction';
import { STEP_FORMS, type StepForm } from './step-forms';

interface NewStep {
  /** The name of its group of fields. */
  name: string;
  type: keyof typeof STEP_FORMS;
  ball?: Colour;
}

let stepsMade = 0;

const newStep = (type: NewStep['type'] = 'PotBall', ball?: Colour): NewStep => ({
  name: `step${stepsMade++}`,
  type,
  ball,
});

interface Props {
  frame: Frame;
  replay: Replay<Frame>;
  onDone: () => void;
}

export function CorrectFrame({ frame, replay, onDone }: Props) {
  // Step numbers mean what they meant when the form opened.
  const [{ version, moments, step }] = useState({ ...replay, version: frame.version });
  const [change, setChange] = useState('replace');
  const [inserted, setInserted] = useState(() => [newStep()]);
  const [endsSooner, setEndsSooner] = useState(false);
  const [ending, setEnding] = useState<NewStep[]>([]);

  function askAboutEnd({ how }: EndMoved) {
    setEndsSooner(how === 'sooner');
    if (how === 'sooner') setEnding([]);
    else if (ending.length === 0)
      setEnding([...(how === 'level' ? [newStep('ChooseStriker')] : []), newStep('PotBall', 'black')]);
  }

  async function correct(entered: Entered) {
    const read = (steps: NewStep[]) =>
      steps.map(({ name, type }) => STEP_FORMS[type].read(entered.within(name)));
    const asked = {
      step: Number(entered.text('step')) + (change === 'after' ? 1 : 0),
      remove: entered.number('remove') ?? 0,
      insert: change === 'remove' ? [] : read(inserted),
    };
    const { state } = await logged(frameAggregate, { id: frame.id, version });
    try {
      const whole = withItsEnding(frame, state, asked, {
        dropsRest: entered.ticked('dropsRest'),
        added: read(ending),
      });
      await send('CorrectFrame', {
        frameId: frame.id,
        expectedVersion: version,
        ...whole,
        reason: entered.text('reason'),
      });
    } catch (failure) {
      if (failure instanceof EndMoved) askAboutEnd(failure);
      throw failure;
    }
  }

  return (
    <Form action="Correct the frame" onSubmit={correct} onDone={onDone}>
      <Select label="Step to correct" name="step" initial={String(Math.max(1, step))}>
        {moments.map(
          ({ text }, index) =>
            index > 0 && (
              <option key={index} value={index}>
                {index}. {text}
              </option>
            ),
        )}
      </Select>
      <div class="fields">
        <Select label="Change" value={change} onChange={(event) => setChange(event.currentTarget.value)}>
          <option value="replace">Replace it</option>
          <option value="before">Insert before it</option>
          <option value="after">Insert after it</option>
          <option value="remove">Remove it</option>
        </Select>
        {['replace', 'remove'].includes(change) && (
          <Field label="How many steps" name="remove" type="number" min={1} defaultValue="1" required />
        )}
      </div>
      {change !== 'remove' && (
        <Steps frame={frame} label="What really happened" steps={inserted} onChange={setInserted} />
      )}
      {ending.length > 0 && (
        <Steps frame={frame} label="How the frame ended" steps={ending} onChange={setEnding} />
      )}
      {endsSooner && <Tick label="Leave out the steps after the frame's new end" name="dropsRest" />}
      <ReasonField />
    </Form>
  );
}

interface StepsProps {
  frame: Frame;
  label: string;
  steps: NewStep[];
  onChange: (steps: NewStep[]) => void;
}

function Steps({ frame, label, steps, onChange }: StepsProps) {
  return (
    <>
      {steps.map((step, index) => {
        const { Fields }: StepForm = STEP_FORMS[step.type];
        return (
          <fieldset key={step.name} class="stack new-step" name={step.name}>
            <Select
              label={index === 0 ? label : 'And then'}
              value={step.type}
              onChange={(event) =>
                onChange(steps.with(index, { ...step, type: event.currentTarget.value as NewStep['type'] }))
              }
            >
              {Object.entries(STEP_FORMS).map(([type, { title }]) => (
                <option key={type} value={type}>
                  {title}
                </option>
              ))}
            </Select>
            <Fields frame={frame} ball={step.ball} />
            {steps.length > 1 && (
              <button type="button" class="link" onClick={() => onChange(steps.toSpliced(index, 1))}>
                Leave this step out
              </button>
            )}
          </fieldset>
        );
      })}
      <button type="button" class="button small more" onClick={() => onChange([...steps, newStep()])}>
        Add a step
      </button>
    </>
  );
}
