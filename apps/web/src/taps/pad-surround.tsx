import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import { canKeepApp, seemsOffline } from '../offline/connection';
import { counted } from '../widgets/wording';
import { RefusedTaps } from './refused-taps';
import { type Tap, taps } from './queue';
import type { Tapping } from './scoring';
import { useDroppedTap } from './use-dropped-tap';
import './pad.css';

interface Props {
  scoring: Tapping;
  /** The commentary on the latest step. */
  latest: string;
  /** Who plays next, once the pending taps are recorded. */
  next?: string;
  /** Given while the board shows an earlier step, which must not be scored on. */
  backToLive?: () => void;
  children: ComponentChildren;
}

/** There is room for only a few, and the scorer needs to see the last. */
function latestFirst(pending: Tap[]): string {
  const [latest = '', ...earlier] = pending.map((tap) => tap.label).reverse();
  return earlier.length > 0 ? `Last: ${latest}, after ${earlier.join(', ')}` : latest;
}

/** What every pad has: word of the last tap, and no going on until a refused one has been seen. */
export function PadSurround({ scoring, latest, next, backToLive, children }: Props) {
  const { pending, refused, isSlow, version } = scoring;
  const keys = useRef<HTMLFieldSetElement>(null);
  const dropped = useDroppedTap(keys, version);
  if (refused.length > 0) return <RefusedTaps scoring={scoring} />;
  // A match's earlier frames may be waiting too.
  const waiting = taps.value.filter((tap) => !tap.refusal);
  return (
    <>
      <section class="card pad" aria-label="Scoring pad" aria-busy={pending.length > 0 && !isSlow}>
        <p class={isSlow ? 'pad-word pending' : 'pad-word'} role="status">
          {backToLive ? (
            <button class="link" onClick={backToLive}>
              Leave the replay to score
            </button>
          ) : dropped ? (
            <button class="dropped-tap" onClick={dropped.take}>
              Double tap ignored. <strong>Count it: {dropped.name}</strong>
            </button>
          ) : isSlow ? (
            <span>
              <strong>{counted(waiting.length, 'tap')} pending</strong> · {next} {latestFirst(pending)}
            </span>
          ) : (
            <span>
              {next && <strong>{next} </strong>}
              {latest}
            </span>
          )}
        </p>
        <fieldset ref={keys} disabled={Boolean(backToLive)}>
          {children}
        </fieldset>
      </section>
      {!canKeepApp && seemsOffline() && (
        <p class="hint keep-open">
          Keep this page open: it cannot be loaded again until the connection is back. Your taps are saved.
        </p>
      )}
    </>
  );
}
