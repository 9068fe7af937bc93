import { useEffect, useState } from 'preact/hooks';
import { clubTime } from '../api/club-clock';
import { isAdmin } from '../session/caller';
import { FormButton } from '../widgets/form-button';
import { ReasonField } from '../widgets/reason-field';

export type UndoOffer = 'open' | 'with-reason' | 'closed';

export function useUndoOffer(choices: { undo: boolean; undoNeedsAdminFrom?: string }): UndoOffer {
  const { undo, undoNeedsAdminFrom } = choices;
  const waitMs = undoNeedsAdminFrom ? Date.parse(undoNeedsAdminFrom) - clubTime() : Infinity;
  const [, refresh] = useState({});
  useEffect(() => {
    const timer = waitMs > 0 && waitMs < Infinity ? setTimeout(() => refresh({}), waitMs + 50) : undefined;
    return () => clearTimeout(timer);
  }, [undoNeedsAdminFrom]);
  if (!undo) return 'closed';
  if (waitMs > 0) return 'open';
  return isAdmin() ? 'with-reason' : 'closed';
}

export function UndoButton({ offer, undo }: { offer: UndoOffer; undo: (reason?: string) => void }) {
  if (offer !== 'with-reason')
    return (
      <button class="button" data-keys="u" disabled={offer === 'closed'} onClick={() => undo()}>
        Undo
      </button>
    );
  return (
    <FormButton
      label="Undo"
      title="Take back the finish"
      action="Undo"
      onSubmit={(entered) => undo(entered.text('reason'))}
    >
      <ReasonField />
    </FormButton>
  );
}
