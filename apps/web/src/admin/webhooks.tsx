import { useState } from 'preact/hooks';
import { api, within } from '../api/client';
import type { Schemas } from '../api/types';
import { Card } from '../widgets/card';
import { DialogButton } from '../widgets/dialog';
import { Field, Tick } from '../widgets/field';
import { type Entered, Form } from '../widgets/form';
import { FormButton } from '../widgets/form-button';
import { Loaded } from '../widgets/loaded';
import { moment } from '../widgets/wording';
import { Copyable } from '../widgets/copyable';
import { changeWith, usePolled } from './upkeep';

const SUBJECTS: Record<string, string> = {
  frame: 'Frames',
  match: 'Matches',
  game: 'Games',
  fixture: 'Fixtures',
  fifty: 'Breaks of 50 to 99',
  century: 'Centuries',
  maximum: 'Maximums',
  'two-hundred': 'Games of 200',
  'perfect-game': 'Perfect games',
};

export function Webhooks() {
  const webhooks = usePolled('/v1/webhooks');
  return (
    <Card
      title="Webhooks"
      aside={
        <DialogButton label="New webhook…" title="A new webhook">
          {() => <NewWebhook />}
        </DialogButton>
      }
    >
      <p class="hint">
        Each result is posted to another system as it comes in, and again until that system takes it.
      </p>
      <Loaded asked={webhooks}>
        {({ items }) => (
          <ul class="entries">
            {items.map((webhook) => (
              <Webhook key={webhook.id} {...webhook} />
            ))}
          </ul>
        )}
      </Loaded>
    </Card>
  );
}

function Webhook({
  id,
  url,
  only,
  paused,
  failingSince,
  lastError,
  lastDeliveredAt,
}: Schemas['WebhookView']) {
  const call = () => ({ params: { path: { id } }, signal: within() });
  const [tone, standing] = paused
    ? ['', 'Paused']
    : failingSince
      ? ['bad', 'Failing']
      : ['', lastDeliveredAt ? 'Working' : 'On'];
  const resume = () => changeWith(api.POST('/v1/webhooks/{id}/resume', call()));
  return (
    <li>
      <div>
        {url}
        <p class="hint">
          <span class={`badge ${tone}`}>{standing}</span>{' '}
          {only?.map((each) => SUBJECTS[each] ?? each).join(', ') ?? 'Every result'}
        </p>
        {failingSince && (
          <p class="hint caution">
            Since {moment(failingSince)}: {lastError}
          </p>
        )}
      </div>
      {paused ? (
        <FormButton label="Resume…" title="Resume this webhook" action="Resume" onSubmit={resume}>
          <p>
            It came from a backup, or its receiver said that it was gone. It will post every result that is
            waiting.
          </p>
        </FormButton>
      ) : (
        failingSince && (
          <FormButton label="Try again…" title="Try this webhook again" action="Try now" onSubmit={resume}>
            <p>
              Scorebook tries again by itself, ever less often. Once the receiver is mended, there is no need
              to wait.
            </p>
          </FormButton>
        )
      )}
      <FormButton
        label="Remove…"
        title="Remove this webhook"
        action="Remove"
        danger
        onSubmit={() => changeWith(api.DELETE('/v1/webhooks/{id}', call()))}
      >
        <p>Nothing more will be posted to it.</p>
      </FormButton>
    </li>
  );
}

function NewWebhook() {
  const [secret, setSecret] = useState<string>();
  if (secret)
    return (
      <>
        <p>Each post is signed with this secret, as Standard Webhooks specifies. It is shown only now.</p>
        <Copyable label="Secret" text={secret} />
      </>
    );
  async function add(entered: Entered) {
    const body = {
      url: entered.text('url'),
      only: entered.ticked('only') ? entered.all('only') : undefined,
      after: entered.ticked('past') ? 0 : undefined,
    };
    setSecret((await changeWith(api.POST('/v1/webhooks', { body, signal: within() }))).secret);
  }
  return (
    <Form action="Add the webhook" onSubmit={add}>
      <Field label="Address" name="url" type="url" placeholder="https://" required />
      <fieldset>
        <legend>Only these; with none ticked, every result</legend>
        <div class="subjects">
          {Object.entries(SUBJECTS).map(([subject, words]) => (
            <Tick key={subject} label={words} name="only" value={subject} />
          ))}
        </div>
      </fieldset>
      <Tick label="Post the results already recorded too" name="past" />
    </Form>
  );
}
