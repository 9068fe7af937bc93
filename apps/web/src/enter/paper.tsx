import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Form } from '../widgets/form';
import { moveInGrid } from '../widgets/grid-keys';
import type { Draft } from '../widgets/use-draft';

export interface Recorded {
  words: string;
  href: string;
}

interface Props {
  draft: Pick<Draft<unknown>, 'isBegun' | 'discard' | 'attempt'>;
  action: string;
  record: () => Promise<Recorded>;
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
            Recorded: <a href={recorded.href}>{recorded.words}</a>
          </>
        )}
      </p>
      <Form
        key={draft.attempt}
        action={action}
        onSubmit={async () => {
          setRecorded(undefined);
          setRecorded(await record());
          draft.discard();
        }}
      >
        <div class="stack" ref={grid} onKeyDown={moveInGrid}>
          {children}
        </div>
      </Form>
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
