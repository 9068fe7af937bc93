import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Press } from '../api/commands';
import { DraftForm } from '../widgets/draft-form';
import { moveInGrid } from '../widgets/grid-keys';
import type { Draft } from '../widgets/use-draft';

export interface Recorded {
  words: string;
  href: string;
  /** The record had all of it before. */
  wasKnown?: boolean;
  note?: string;
}

interface Props {
  draft: Draft<object>;
  action: string;
  record: (press: Press) => Promise<Recorded>;
  children: ComponentChildren;
}

/** A grid to copy a piece of paper into. Once that is recorded, it is blank and ready for the next. */
export function Paper({ draft, action, record, children }: Props) {
  const [recorded, setRecorded] = useState<Recorded>();
  const grid = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (draft.attempt > 0) grid.current?.querySelector<HTMLElement>('input[list]')?.focus();
  }, [draft.attempt]);
  return (
    <div class="card stack paper">
      <p role="status" class={recorded ? 'notice good' : 'unseen'}>
        {recorded && (
          <>
            {recorded.wasKnown ? 'Already recorded' : 'Recorded'}:{' '}
            <a href={recorded.href}>{recorded.words}</a>
            {recorded.note && `. ${recorded.note}`}
          </>
        )}
      </p>
      <DraftForm
        draft={draft}
        action={action}
        onSubmit={async (_, press) => {
          setRecorded(undefined);
          setRecorded(await record(press));
        }}
      >
        <div class="stack" ref={grid} onKeyDown={moveInGrid}>
          {children}
        </div>
      </DraftForm>
      {draft.isBegun && (
        <p class="hint">
          This browser keeps what you have typed until it is recorded.{' '}
          <button class="link" onClick={draft.discard}>
            Start again
          </button>
        </p>
      )}
    </div>
  );
}

/** The props of a box in the grid. */
export const box = (column: string, value: string, onType: (value: string) => void) => ({
  'data-column': column,
  value,
  onInput: ({ currentTarget }: { currentTarget: HTMLInputElement }) => onType(currentTarget.value),
});
