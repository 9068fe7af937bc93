import { answerTo, api, within } from '../api/client';
import { useAnswer } from '../live/use-answer';

const ask = () =>
  answerTo(api.GET('/v1/audit/signed-checkpoint', { parseAs: 'text', signal: within(50_000) }));

/** On paper it cannot be changed, so whoever keeps the sheet is a witness of the log. */
export function Checkpoint() {
  const { answer, failure } = useAnswer(['signed checkpoint'], ask, ['result']);
  if (!answer) return failure ? <p class="hint">The signed checkpoint could not be loaded.</p> : null;
  return (
    <section class="checkpoint-foot" aria-label="Signed checkpoint">
      <p class="hint">
        The record book's signed checkpoint. Keep this sheet, and it can show if a result is ever rewritten.
      </p>
      <pre>{answer}</pre>
    </section>
  );
}
