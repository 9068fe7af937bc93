import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Refused, messageOf } from '../api/failures';

export type Entered = ReturnType<typeof enteredIn>;

function enteredIn(form: HTMLFormElement) {
  const data = new FormData(form);
  const all = (name: string) =>
    data.getAll(name).flatMap((value) => (typeof value === 'string' ? value : []));
  const text = (name: string) => all(name)[0]?.trim() ?? '';
  return {
    all,
    text,
    given: (name: string) => text(name) || undefined,
    number: (name: string) => (text(name) ? Number(text(name)) : undefined),
    ticked: (name: string) => data.has(name),
  };
}

interface Props {
  action: string;
  danger?: boolean;
  onSubmit: (entered: Entered) => unknown;
  onDone?: () => void;
  children?: ComponentChildren;
}

/** Shows a refusal in Scorebook's own words, and keeps what was typed. */
export function Form({ action, danger, onSubmit, onDone, children }: Props) {
  const [isBusy, setBusy] = useState(false);
  const [failure, setFailure] = useState<unknown>();

  async function submit(form: HTMLFormElement) {
    setBusy(true);
    setFailure(undefined);
    try {
      await onSubmit(enteredIn(form));
      onDone?.();
    } catch (error) {
      setFailure(error);
    }
    setBusy(false);
  }

  const isStale = failure instanceof Refused && failure.problem.code === 'version-conflict';
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (!isBusy) void submit(event.currentTarget);
      }}
    >
      {children}
      {failure !== undefined && (
        <p class="notice bad" role="alert">
          {isStale
            ? 'Someone else changed this meanwhile. Close the form and look again.'
            : messageOf(failure)}
        </p>
      )}
      <div class="row">
        <button class={danger ? 'button danger' : 'button primary'} aria-disabled={isBusy}>
          {action}
        </button>
      </div>
    </form>
  );
}
