import { useEffect, useRef, useState } from 'preact/hooks';
import { counted } from '../widgets/wording';
import { SERVER_FAULT } from './outbox';
import type { Tapping } from './scoring';

/** This takes the pad's place, so a thumb already on its way down must not land on Discard. */
const READING_MS = 1_000;

export function RefusedTaps({ scoring: { refused, settleRefused, tryAgain } }: { scoring: Tapping }) {
  const notice = useRef<HTMLElement>(null);
  const [isNew, setNew] = useState(true);
  useEffect(() => {
    notice.current?.focus();
    const reading = setTimeout(() => setNew(false), READING_MS);
    return () => clearTimeout(reading);
  }, []);

  const refusal = refused[0]?.refusal;
  const wasOvertaken = refusal?.code === 'version-conflict';
  return (
    <section class="card stack refused-taps" role="alert" ref={notice} tabIndex={-1}>
      <h2>{counted(refused.length, 'tap')} not recorded</h2>
      <p>
        {wasOvertaken
          ? 'Someone else scored first. The board now shows what they recorded.'
          : refusal?.detail}
      </p>
      <ol>
        {refused.map((tap) => (
          <li key={tap.body.commandId}>{tap.label}</li>
        ))}
      </ol>
      <fieldset class="row" disabled={isNew}>
        <button class="button primary" onClick={() => settleRefused([])}>
          Discard
        </button>
        {refusal?.code === SERVER_FAULT && (
          <button class="button" onClick={tryAgain}>
            Try again
          </button>
        )}
        {wasOvertaken && (
          <button class="button" onClick={() => settleRefused(refused)}>
            Record anyway
          </button>
        )}
        {refused.length > 1 && (
          <button class="button" onClick={() => settleRefused(refused.slice(1))}>
            Record all but the first
          </button>
        )}
      </fieldset>
    </section>
  );
}
