import { askAgain } from '../live/answers';
import { Form, type FormProps, useCheck } from './form';
import type { Draft } from './use-draft';

const OUTDATED = 'The record has changed since this was begun. Look at what has changed, above.';

interface Props extends FormProps {
  draft: Draft<object>;
  /** It can be sent with no connection, so it does not wait for a last look at the record. */
  mayWait?: boolean;
}

/** A form whose draft outlives it. It shows what has changed under the draft, and discards it once it is recorded. */
export function DraftForm({ draft, mayWait, onSubmit, refusals, children, ...form }: Props) {
  return (
    <Form
      key={draft.attempt}
      {...form}
      ticket={draft.ticket}
      refusals={{ 'version-conflict': () => OUTDATED, ...refusals }}
      onSubmit={async (entered, press) => {
        await onSubmit(entered, press);
        draft.discard();
      }}
    >
      {draft.expectedVersion !== undefined && <Changes {...draft} mayWait={mayWait} />}
      {children}
    </Form>
  );
}

function Changes({ changes, ticket, discard, catchUp, mayWait }: Draft<object> & Pick<Props, 'mayWait'>) {
  // A version need not cover all the facts, and the page may have been out of touch.
  useCheck(async () => {
    if (!mayWait) await askAgain();
    await new Promise((drawn) => setTimeout(drawn));
    return true;
  });
  // Until it is answered, the changes may be the draft's own.
  if (changes.length === 0 || ticket.value.isUnanswered) return null;
  return (
    <section class="notice bad choice" aria-label="Changed since this was begun">
      <strong>The record has changed since this was begun.</strong>
      <ul>
        {changes.map((change) => (
          <li key={change}>{change}</li>
        ))}
      </ul>
      <div class="row">
        <button type="button" class="button primary" onClick={discard}>
          Start again from the record
        </button>
        <button type="button" class="button" onClick={catchUp}>
          Keep what I typed
        </button>
      </div>
    </section>
  );
}
