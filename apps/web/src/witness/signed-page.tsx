import { useState } from 'preact/hooks';
import { Page } from '../shell/page';
import { Card } from '../widgets/card';
import { Copyable } from '../widgets/copyable';
import { type Entered, Form } from '../widgets/form';
import { Loaded } from '../widgets/loaded';
import { checkKept } from './check-kept';
import { useSignedCheckpoint, useVerifierKey } from './signed-text';

/** For whoever may read scores, since the point is that they need not trust the club's own keys. */
export function SignedPage() {
  const [checkpoint, key] = [useSignedCheckpoint(), useVerifierKey()];
  return (
    <Page
      title="The signed record"
      lead="Keep a checkpoint, and it can show later that nothing before it was rewritten."
      narrow
    >
      <Loaded asked={key}>
        {(verifierKey) => (
          <>
            <CheckForm verifierKey={verifierKey.trim()} />
            <Card title="To keep">
              <Loaded asked={checkpoint}>
                {(text) => <Copyable label="The latest checkpoint" text={text} />}
              </Loaded>
              <Copyable label="The key that checks it" text={verifierKey.trim()} />
            </Card>
          </>
        )}
      </Loaded>
    </Page>
  );
}

function CheckForm({ verifierKey }: { verifierKey: string }) {
  const [found, setFound] = useState('');
  async function check(entered: Entered) {
    setFound('');
    setFound(await checkKept(entered.text('kept'), verifierKey));
  }
  return (
    <Card title="Check one that you kept">
      <Form action="Check it" onSubmit={check}>
        <div class="field lines">
          <label for="kept">A checkpoint, as on a weekly sheet, or a proof</label>
          <textarea
            id="kept"
            name="kept"
            rows={6}
            required
            spellcheck={false}
            autocapitalize="off"
            onInput={() => setFound('')}
          />
        </div>
      </Form>
      <p role="status" class={found ? 'notice good' : 'unseen'}>
        {found}
      </p>
    </Card>
  );
}
