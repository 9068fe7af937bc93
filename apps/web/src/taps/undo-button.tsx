import { useEffect, useState } from 'preact/hooks';
import { clubTime } from '../api/club-clock';
import type { Frame, Game } from '../api/types';
import { isAdmin } from '../session/caller';
import { DialogButton } from '../widgets/dialog';
import { ReasonField } from '../widgets/field';
import { Form } from '../widgets/form';

type Choices = (Frame | Game)['choices'];

export type UndoOffer = 'open' | 'with-reason' | 'closed';

export function useUndoOffer({ undo, undoNeedsAdminFrom }: Choices): UndoOffer {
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
    <DialogButton label="Undo" title="Take back the finish">
      {(close) => (
        <Form action="Undo" onSubmit={(entered) => undo(entered.text('reason'))} onDone={close}>
          <ReasonField />
        </Form>
      )}
    </DialogButton>
  );
}
