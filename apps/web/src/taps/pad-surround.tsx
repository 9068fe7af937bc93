import type { ComponentChildren } from 'preact';
import { counted } from '../widgets/wording';
import { RefusedTaps } from './refused-taps';
import type { Tap } from './queue';
import type { Tapping } from './scoring';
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
  const { pending, refused, isSlow } = scoring;
  if (refused.length > 0) return <RefusedTaps scoring={scoring} />;
  return (
    <section class="card pad" aria-label="Scoring pad" aria-busy={pending.length > 0 && !isSlow}>
      <p class={isSlow ? 'pad-word pending' : 'pad-word'} role="status">
        {isSlow ? (
          <span>
            <strong>{counted(pending.length, 'tap')} pending</strong> · {next} {latestFirst(pending)}
          </span>
        ) : backToLive ? (
          <button class="link" onClick={backToLive}>
            Leave the replay to score
          </button>
        ) : (
          <span>
            {next && <strong>{next} </strong>}
            {latest}
          </span>
        )}
      </p>
      <fieldset disabled={Boolean(backToLive)}>{children}</fieldset>
    </section>
  );
}
