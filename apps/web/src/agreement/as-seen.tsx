import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';

export const NO_LONGER_WAITING = {
  'submission-changed': () => 'That card is no longer the one that waits, so nothing was recorded.',
};

/** Nobody signs what they have not seen, so a card that takes another's place never slides in under a thumb. */
export function AsSeen({ id, children }: { id: string; children: ComponentChildren }) {
  const [seen, see] = useState(id);
  if (seen === id) return <>{children}</>;
  return (
    <div class="notice choice" role="alert">
      <strong>Another card has just taken the place of this one.</strong>
      <div class="row">
        <button class="button" onClick={() => see(id)}>
          Show the new card
        </button>
      </div>
    </div>
  );
}
