import { useEffect, useState } from 'preact/hooks';

/** A drop anywhere on the page counts: a near miss would otherwise open the file in place of the app. */
export function DropZone({ hint, onFiles }: { hint: string; onFiles: (files: File[]) => void }) {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const onDrag = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setOver(event.type === 'dragover');
      if (event.type === 'drop') onFiles([...event.dataTransfer.files]);
    };
    const listening = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const)
      addEventListener(type, onDrag, { signal: listening.signal });
    return () => listening.abort();
  }, [onFiles]);
  return (
    <label class={isOver ? 'drop-zone over' : 'drop-zone'}>
      <strong>Drop one file or many here</strong>
      <span class="hint">{hint}</span>
      <span class="button primary">Choose files</span>
      <input
        class="unseen"
        type="file"
        multiple
        onChange={({ currentTarget: input }) => {
          onFiles([...(input.files ?? [])]);
          input.value = '';
        }}
      />
    </label>
  );
}
