import { useId } from 'preact/hooks';

/** It wraps, so that a phone shows the whole line. Enter sends the file, as in any other field. */
export function BadLine({ line, text, faults }: { line: number; text: string; faults: string }) {
  const id = useId();
  return (
    <div class="field lines bad-line">
      <label for={id}>Line {line}</label>
      <textarea
        id={id}
        name="line"
        defaultValue={text}
        spellcheck={false}
        autocapitalize="off"
        aria-describedby={`${id}-faults`}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || event.isComposing) return;
          event.preventDefault();
          event.currentTarget.form?.requestSubmit();
        }}
      />
      <p class="hint" id={`${id}-faults`}>
        {faults}
      </p>
    </div>
  );
}
