import { signal } from '@preact/signals';
import { type ComponentChildren, createContext } from 'preact';
import { useContext, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Press, during } from '../api/commands';
import { type Doubt, InDoubt, Refused, messageOf } from '../api/failures';
import type { Ticket } from '../api/ticket';
import type { Problem } from '../api/types';
import { Doubts, type Remedies } from './doubts';

export interface Entered {
  all: (name: string) => string[];
  /** Those that are not blank, trimmed. */
  filled: (name: string) => string[];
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
    filled: (name) => all(name).flatMap((value) => value.trim() || []),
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

/** Lets a field hold its form back until a question is settled. */
export function useCheck(check: Check): void {
  const checks = useContext(Checks);
  useLayoutEffect(() => {
    checks.add(check);
    return () => void checks.delete(check);
  });
}

/** A browser takes spaces for an answer. */
function refuseBlanks(form: HTMLFormElement): void {
  const blank = [...form.querySelectorAll<HTMLInputElement>('input:required:enabled')].find(
    ({ value }) => !value.trim(),
  );
  blank?.focus();
  if (blank) throw new Error(`“${blank.ariaLabel ?? blank.labels?.[0]?.textContent ?? ''}” is blank.`);
}

export interface FormProps {
  action: string;
  danger?: boolean;
  /** Its button is one choice of several. */
  quiet?: boolean;
  onSubmit: (entered: Entered, press: Press) => unknown;
  onDone?: () => void;
  /** The page's own words for a refusal, by its code. */
  refusals?: Partial<Record<string, (problem: Problem) => ComponentChildren>>;
  remedies?: Remedies;
  /** A draft's. Without one, the command id lasts as long as the form. */
  ticket?: { value: Ticket };
  children?: ComponentChildren;
}

const REFUSALS: FormProps['refusals'] = {
  'version-conflict': () => 'Someone else changed this meanwhile. Close the form and look again.',
};

/** Records once however often it is pressed, asks about doubts, words refusals, and keeps what was typed. */
export function Form(props: FormProps) {
  const [own] = useState(() => ({ checks: new Set<Check>(), ticket: signal<Ticket>({}) }));
  const { action, danger, quiet, refusals, remedies, ticket = own.ticket, children } = props;
  const [isBusy, setBusy] = useState(false);
  const [failure, setFailure] = useState<unknown>();
  const form = useRef<HTMLFormElement>(null);
  const accepted = useRef<Doubt[]>([]);
  // The page may move on during the checks.
  const latest = useRef(props);
  latest.current = props;

  async function submit() {
    const fields = form.current;
    if (isBusy || !fields) return;
    setBusy(true);
    setFailure(undefined);
    try {
      refuseBlanks(fields);
      const passed = await Promise.all([...own.checks].map((check) => check()));
      if (passed.every(Boolean)) {
        const { onSubmit, onDone, ticket = own.ticket } = latest.current;
        const press = new Press(ticket, accepted.current);
        await during(press, () => onSubmit(enteredIn(fields), press));
        [ticket.value, accepted.current] = [{}, []];
        onDone?.();
      }
    } catch (error) {
      setFailure(error);
    }
    setBusy(false);
  }
  function accept(doubt: Doubt) {
    doubt.onAccept?.();
    accepted.current.push(doubt);
    void submit();
  }
  /** What was accepted is what stood in the form then. */
  function forgetDoubts() {
    accepted.current = [];
    if (failure instanceof InDoubt) setFailure(undefined);
  }

  const worded =
    failure instanceof Refused && { ...REFUSALS, ...refusals }[failure.problem.code]?.(failure.problem);
  return (
    <form
      ref={form}
      class="stack"
      onInput={forgetDoubts}
      onSubmit={(event) => {
        event.preventDefault();
        void submit();
      }}
    >
      <Checks.Provider value={own.checks}>{children}</Checks.Provider>
      {failure instanceof InDoubt ? (
        <Doubts doubts={failure.doubts} remedies={remedies} onAccept={accept} onRemedied={forgetDoubts} />
      ) : (
        failure !== undefined && (
          <div class="notice bad" role="alert">
            {worded || messageOf(failure)}
          </div>
        )
      )}
      {ticket.value.isUnanswered && !isBusy && (
        <p class="notice">
          No answer came, so this may not be recorded. Press again: it is recorded only once.
        </p>
      )}
      <div class="row">
        <button class={danger ? 'button danger' : quiet ? 'button' : 'button primary'} aria-disabled={isBusy}>
          {action}
        </button>
      </div>
    </form>
  );
}
