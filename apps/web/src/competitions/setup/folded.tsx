import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';

interface Props {
  summary: string;
  startsOpen?: boolean;
  children: ComponentChildren;
}

/** Fields that few need. It opens for one that is wrong, which would otherwise hold the form back unseen. */
export function Folded({ summary, startsOpen, children }: Props) {
  return (
    <details
      open={useRef(startsOpen).current}
      onInvalidCapture={({ currentTarget }) => (currentTarget.open = true)}
    >
      <summary>{summary}</summary>
      <div class="stack folded">{children}</div>
    </details>
  );
}
