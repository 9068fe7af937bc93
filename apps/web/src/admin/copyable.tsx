import { useId } from 'preact/hooks';

/** A browser has no clipboard for a page on plain HTTP, so the text selects itself instead. */
export function Copyable({ label, text }: { label: string; text: string }) {
  const id = useId();
  return (
    <div class="field copyable">
      <label for={id}>{label}</label>
      <textarea id={id} readOnly value={text} onFocus={({ currentTarget }) => currentTarget.select()} />
    </div>
  );
}
