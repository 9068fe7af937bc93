import { useState } from 'preact/hooks';
import { send } from '../api/commands';
import type { Frame } from '../api/types';
import type { Replay } from '../replay/use-replay';
import { Field, ReasonField, Select } from '../widgets/field';
import { type Entered, Form } from '../widgets/form';
import { STEP_FORMS, type StepForm } from './step-forms';

interface Props {
  frame: Frame;
  replay: Replay<Frame>;
  onCorrected: (frame: Frame) => void;
}

export function CorrectFrame({ frame, replay, onCorrected }: Props) {
  // Step numbers mean what they meant when the form opened.
  const [{ version, moments, step }] = useState({ ...replay, version: frame.version });
  const [change, setChange] = useState('replace');
  const [type, setType] = useState<keyof typeof STEP_FORMS>('PotBall');
  const { Fields, read }: StepForm = STEP_FORMS[type];

  async function correct(entered: Entered) {
    const answer = await send('CorrectFrame', {
      frameId: frame.id,
      expectedVersion: version,
      step: Number(entered.text('step')),
      remove: change === 'insert' ? 0 : (entered.number('remove') ?? 1),
      insert: change === 'remove' ? [] : [read(entered)],
      reason: entered.text('reason'),
    });
    onCorrected(answer.frame);
  }

  return (
    <Form action="Correct the frame" onSubmit={correct}>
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
          <option value="insert">Insert before it</option>
          <option value="remove">Remove it</option>
        </Select>
        {change !== 'insert' && (
          <Field label="How many steps" name="remove" type="number" min={1} defaultValue="1" />
        )}
      </div>
      {change !== 'remove' && (
        <>
          <Select
            label="What really happened"
            value={type}
            onChange={(event) => setType(event.currentTarget.value as typeof type)}
          >
            {Object.entries(STEP_FORMS).map(([name, { title }]) => (
              <option key={name} value={name}>
                {title}
              </option>
            ))}
          </Select>
          <Fields frame={frame} />
        </>
      )}
      <ReasonField />
    </Form>
  );
}
