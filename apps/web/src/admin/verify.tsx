import { useState } from 'preact/hooks';
import { answerTo, api, within } from '../api/client';
import type { Schemas } from '../api/types';
import { Card } from '../widgets/card';
import { Field } from '../widgets/field';
import { type Entered, Form } from '../widgets/form';
import { counted } from '../widgets/wording';
import { Copyable } from '../widgets/copyable';

const PATIENCE_MS = 30 * 60_000;

export function Verify() {
  const [found, setFound] = useState<Schemas['VerificationView']>();
  async function verify(entered: Entered) {
    const [position, hash] = entered.text('checkpoint').split(':');
    const body = hash ? { checkpoint: { position: Number(position), hash } } : {};
    setFound(undefined);
    setFound(await answerTo(api.POST('/v1/audit/verify', { body, signal: within(PATIENCE_MS) })));
  }
  return (
    <Card title="Verify the log">
      <Form action="Verify" onSubmit={verify}>
        <p class="hint">
          Checks that nothing recorded has been changed, and that every table agrees with it. Play goes on
          meanwhile.
        </p>
        <Field
          label="A checkpoint that you kept, if any"
          name="checkpoint"
          pattern="\s*\d+:[0-9a-fA-F]{64}\s*"
          title="A position, a colon and 64 letters and digits"
        />
      </Form>
      <p role="status" class={found ? `notice ${found.ok ? 'good' : 'bad'}` : 'unseen'}>
        {found && (found.fault ?? `All is in order: ${counted(found.events, 'event')} checked.`)}
      </p>
      {found?.ok && (
        <Copyable
          label="Keep this checkpoint somewhere else"
          text={`${found.checkpoint.position}:${found.checkpoint.hash}`}
        />
      )}
    </Card>
  );
}
