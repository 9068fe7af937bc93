import { useRef, useState } from 'preact/hooks';
import { send } from '../api/commands';
import type { Frame } from '../api/types';
import type { Replay } from '../replay/use-replay';
import { Field, Select } from '../widgets/field';
import { type Entered, Form } from '../widgets/form';
import { ReasonField } from '../widgets/reason-field';
import { STEP_FORMS, type StepForm } from './step-forms';

interface NewStep {
  /** The name of its group of fields. */
  name: string;
  type: keyof typeof STEP_FORMS;
}

interface Props {
  frame: Frame;
  replay: Replay<Frame>;
  onDone: () => void;
}

export function CorrectFrame({ frame, replay, onDone }: Props) {
  // Step numbers mean what they meant when the form opened.
  const [{ version, moments, step }] = useState({ ...replay, version: frame.version });
  const [change, setChange] = useState('replace');
  const made = useRef(0);
  const newStep = (): NewStep => ({ name: `step${made.current++}`, type: 'PotBall' });
  const [inserted, setInserted] = useState(() => [newStep()]);

  const correct = (entered: Entered) =>
    send('CorrectFrame', {
      frameId: frame.id,
      expectedVersion: version,
      step: Number(entered.text('step')) + (change === 'after' ? 1 : 0),
      remove: entered.number('remove') ?? 0,
      insert:
        change === 'remove'
          ? []
          : inserted.map(({ name, type }) => STEP_FORMS[type].read(entered.within(name))),
      reason: entered.text('reason'),
    });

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
        <>
          {inserted.map((one, index) => (
            <StepFields
              key={one.name}
              frame={frame}
              label={index === 0 ? 'What really happened' : 'And then'}
              step={one}
              onChange={(changed) => setInserted(inserted.toSpliced(index, 1, ...changed))}
              mayGo={inserted.length > 1}
            />
          ))}
          <button
            type="button"
            class="button small more"
            onClick={() => setInserted([...inserted, newStep()])}
          >
            Add a step
          </button>
        </>
      )}
      <ReasonField />
    </Form>
  );
}

interface StepProps {
  frame: Frame;
  label: string;
  step: NewStep;
  mayGo: boolean;
  /** With the step as changed, or with none. */
  onChange: (steps: NewStep[]) => void;
}

function StepFields({ frame, label, step, mayGo, onChange }: StepProps) {
  const { Fields }: StepForm = STEP_FORMS[step.type];
  return (
    <fieldset class="stack new-step" name={step.name}>
      <Select
        label={label}
        value={step.type}
        onChange={(event) => onChange([{ ...step, type: event.currentTarget.value as NewStep['type'] }])}
      >
        {Object.entries(STEP_FORMS).map(([type, { title }]) => (
          <option key={type} value={type}>
            {title}
          </option>
        ))}
      </Select>
      <Fields frame={frame} />
      {mayGo && (
        <button type="button" class="link" onClick={() => onChange([])}>
          Leave this step out
        </button>
      )}
    </fieldset>
  );
}
