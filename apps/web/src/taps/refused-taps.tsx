import { useLocation } from 'preact-iso/router';
import { useEffect, useRef, useState } from 'preact/hooks';
import { counted } from '../widgets/wording';
import { SERVER_FAULT } from './outbox';
import type { Tapping } from './scoring';

/** This takes the pad's place, so a thumb already on its way down must not land on Discard. */
const READING_MS = 1_000;

export function RefusedTaps({ scoring: { refused, settleRefused, tryAgain } }: { scoring: Tapping }) {
  const { route } = useLocation();
  const notice = useRef<HTMLElement>(null);
  const [isNew, setNew] = useState(true);
  useEffect(() => {
    notice.current?.focus();
    const reading = setTimeout(() => setNew(false), READING_MS);
    return () => clearTimeout(reading);
  }, []);

  const { refusal, opens } = refused[0] ?? {};
  function discard() {
    settleRefused([]);
    // Without its start, this frame has no page.
    if (opens) route(`/matches/${opens.match.id}`, true);
  }
  const wasOvertaken = refusal?.code === 'version-conflict';
  return (
    <section class="card stack refused-taps" role="alert" ref={notice} tabIndex={-1}>
      <h2>{counted(refused.length, 'tap')} not recorded</h2>
      <p>
        {wasOvertaken && !opens
          ? 'Someone else scored first. The board now shows what they recorded.'
          : refusal?.detail}
      </p>
      <ol>
        {refused.map((tap) => (
          <li key={tap.body.commandId}>
            {tap.by && `${tap.by}: `}
            {tap.label}
          </li>
        ))}
      </ol>
      <fieldset class="row" disabled={isNew}>
        <button class="button primary" onClick={discard}>
          Discard
        </button>
        {(refusal?.code === SERVER_FAULT || (opens && !wasOvertaken)) && (
          <button class="button" onClick={tryAgain}>
            Try again
          </button>
        )}
        {wasOvertaken && (
          <button class="button" onClick={() => settleRefused(refused)}>
            Record anyway
          </button>
        )}
        {refused.length > 1 && !opens && (
          <button class="button" onClick={() => settleRefused(refused.slice(1))}>
            Record all but the first
          </button>
        )}
      </fieldset>
    </section>
  );
}
