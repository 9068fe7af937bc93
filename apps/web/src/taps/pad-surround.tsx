import type { ComponentChildren } from 'preact';
import { counted } from '../widgets/wording';
import { RefusedTaps } from './refused-taps';
import type { Scoring } from './scoring';
import './pad.css';

interface Props {
  scoring: Scoring;
  /** The commentary on the latest step. */
  latest: string;
  /** Given while the board shows an earlier step, which must not be scored on. */
  backToLive?: () => void;
  children: ComponentChildren;
}

/** What every pad has: word of the last tap, and no going on until a refused one has been seen. */
export function PadSurround({ scoring, latest, backToLive, children }: Props) {
  const { pending, refused, isSlow } = scoring;
  if (refused.length > 0) return <RefusedTaps scoring={scoring} />;
  return (
    <section class="card pad" aria-label="Scoring pad" aria-busy={pending.length > 0 && !isSlow}>
      <p class={isSlow ? 'pad-word pending' : 'pad-word'} role="status">
        {isSlow ? (
          <span>
            <strong>{counted(pending.length, 'tap')} pending</strong> ·{' '}
            {pending.map((tap) => tap.label).join(', ')}
          </span>
        ) : backToLive ? (
          <button class="link" onClick={backToLive}>
            Leave the replay to score
          </button>
        ) : (
          <span>{latest}</span>
        )}
      </p>
      <fieldset disabled={Boolean(backToLive)}>{children}</fieldset>
      {isSlow && (
        <p class="hint">
          Keep scoring. Your taps are saved on this device, and are sent when Scorebook answers.
        </p>
      )}
    </section>
  );
}
