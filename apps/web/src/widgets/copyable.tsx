import { useId, useState } from 'preact/hooks';
import './sharing.css';

/** A browser has no clipboard for a page on plain HTTP, so the text also selects itself. */
export function Copyable({ label, text }: { label: string; text: string }) {
  const id = useId();
  const [copied, setCopied] = useState<string>();
  const copy = () => navigator.clipboard.writeText(text).then(() => setCopied(text), console.error);
  return (
    <div class="field copyable">
      <label for={id}>{label}</label>
      <textarea id={id} readOnly value={text} onFocus={({ currentTarget }) => currentTarget.select()} />
      {isSecureContext && (
        <button type="button" class="button small" aria-describedby={id} onClick={() => void copy()}>
          {copied === text ? 'Copied' : 'Copy'}
        </button>
      )}
    </div>
  );
}
