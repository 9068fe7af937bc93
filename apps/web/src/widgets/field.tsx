import type { ComponentChildren, ComponentProps } from 'preact';
import { useId, useState } from 'preact/hooks';

type Labelled = { label: string; hint?: ComponentChildren };

export function Field({ label, hint, ...input }: Labelled & ComponentProps<'input'>) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input id={id} autocomplete="off" aria-describedby={hint ? `${id}-hint` : undefined} {...input} />
      {hint && (
        <p class="hint" id={`${id}-hint`} aria-live="polite">
          {hint}
        </p>
      )}
    </div>
  );
}

export function Select({
  label,
  initial,
  ...select
}: { label: string; initial?: string } & ComponentProps<'select'>) {
  const id = useId();
  const [chosen, choose] = useState(initial);
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={chosen} onInput={(event) => choose(event.currentTarget.value)} {...select} />
    </div>
  );
}

export function Tick({
  label,
  ...input
}: { label: string } & Pick<
  ComponentProps<'input'>,
  'name' | 'value' | 'checked' | 'defaultChecked' | 'required' | 'disabled' | 'onChange'
>) {
  return (
    <label class="tick">
      <input type="checkbox" value="on" {...input} /> {label}
    </label>
  );
}
