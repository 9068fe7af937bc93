import { publicAddress } from '../session/caller';
import { useSignedCheckpoint } from '../witness/signed-text';

/** On paper it cannot be changed, so whoever keeps the sheet is a witness of the log. */
export function Checkpoint() {
  const { answer, failure } = useSignedCheckpoint();
  if (!answer) return failure ? <p class="hint">The signed checkpoint could not be loaded.</p> : null;
  return (
    <section class="checkpoint-foot" aria-label="Signed checkpoint">
      <p class="hint">
        The record book's signed checkpoint. Keep this sheet, and{' '}
        <a href="/audit?signed">{publicAddress()}/audit?signed</a> can show if a result is ever rewritten.
      </p>
      <pre>{answer}</pre>
    </section>
  );
}
