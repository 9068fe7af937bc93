import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { isEmbedded } from './embedding';

interface Props {
  title: string;
  lead?: ComponentChildren;
  actions?: ComponentChildren;
  narrow?: boolean;
  /** Leaves a phone's screen to the scoreboard, which already says who is playing. */
  compact?: boolean;
  children?: ComponentChildren;
}

export function Page({ title, lead, actions, narrow, compact, children }: Props) {
  useEffect(() => {
    document.title = `${title} · Scorebook`;
  }, [title]);
  return (
    <div class={`page${narrow ? ' narrow' : ''}${compact ? ' compact' : ''}`}>
      <div class="page-head">
        <div>
          <h1>{title}</h1>
          {lead && <p class="lead">{lead}</p>}
        </div>
        {actions && !isEmbedded && <div class="row unprinted">{actions}</div>}
      </div>
      {children}
    </div>
  );
}
