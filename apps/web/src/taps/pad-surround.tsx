import type { ComponentChildren } from 'preact';
import { counted } from '../widgets/wording';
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

function RefusedTaps({ scoring: { refused, settleRefused } }: { scoring: Scoring }) {
  const refusal = refused[0]?.refusal;
  const wasOvertaken = refusal?.code === 'version-conflict';
  return (
    <section class="card stack refused-taps" role="alert">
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
      <div class="row">
        <button class="button primary" onClick={() => settleRefused([])}>
          Discard
        </button>
        {refused.length > 1 && (
          <button class="button" onClick={() => settleRefused(refused.slice(1))}>
            Record all but the first
          </button>
        )}
        {wasOvertaken && (
          <button class="button" onClick={() => settleRefused(refused)}>
            Record anyway
          </button>
        )}
      </div>
    </section>
  );
}
