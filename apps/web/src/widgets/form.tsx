import { type ComponentChildren, createContext } from 'preact';
import { useContext, useLayoutEffect, useState } from 'preact/hooks';
import { Refused, messageOf } from '../api/failures';

export interface Entered {
  all: (name: string) => string[];
  text: (name: string) => string;
  given: (name: string) => string | undefined;
  number: (name: string) => number | undefined;
  ticked: (name: string) => boolean;
  /** What was entered in the fieldset of this name, for a form that repeats a group of fields. */
  within: (name: string) => Entered;
}

function enteredIn(part: Element | null): Entered {
  const all = (name: string) =>
    [...(part?.querySelectorAll<HTMLInputElement>(`[name="${CSS.escape(name)}"]:enabled`) ?? [])]
      .filter(({ type, checked }) => checked || !['checkbox', 'radio'].includes(type))
      .map(({ value }) => value);
  const text = (name: string) => all(name)[0]?.trim() ?? '';
  return {
    all,
    text,
    given: (name) => text(name) || undefined,
    number: (name) => (text(name) ? Number(text(name)) : undefined),
    ticked: (name) => all(name).length > 0,
    within: (name) => enteredIn(part?.querySelector(`fieldset[name="${CSS.escape(name)}"]`) ?? null),
  };
}

/** Says whether the form may be sent. One that says no shows why itself. */
type Check = () => Promise<boolean>;

const Checks = createContext(new Set<Check>());

/** Lets a field hold its form back until a doubt is settled. */
export function useCheck(check: Check): void {
  const checks = useContext(Checks);
  useLayoutEffect(() => {
    checks.add(check);
    return () => void checks.delete(check);
  });
}

export interface FormProps {
  action: string;
  danger?: boolean;
  onSubmit: (entered: Entered) => unknown;
  onDone?: () => void;
  children?: ComponentChildren;
}

/** Shows a refusal in plain words, and keeps what was typed. */
export function Form({ action, danger, onSubmit, onDone, children }: FormProps) {
  const [checks] = useState(() => new Set<Check>());
  const [isBusy, setBusy] = useState(false);
  const [failure, setFailure] = useState<unknown>();

  async function submit(form: HTMLFormElement) {
    setBusy(true);
    setFailure(undefined);
    try {
      const verdicts = await Promise.all([...checks].map((check) => check()));
      if (verdicts.every(Boolean)) {
        await onSubmit(enteredIn(form));
        onDone?.();
      }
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
      <Checks.Provider value={checks}>{children}</Checks.Provider>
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
