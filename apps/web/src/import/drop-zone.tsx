import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { FormButton } from '../widgets/form-button';
import { filesIn } from './dropped-files';
import { FileChooser } from './file-chooser';
import { drop } from './tray';

/** A drop anywhere on the page counts: a near miss would otherwise open the file in place of the app. */
export function DropZone({
  competitionId,
  children,
}: {
  competitionId?: string;
  children: ComponentChildren;
}) {
  const take = (files: File[]) => drop(files, competitionId);
  const dropCells = (text: string) => take([new File([text], 'Pasted cells')]);
  const [isOver, setOver] = useState(false);
  const [trouble, setTrouble] = useState('');
  useEffect(() => {
    const onDrag = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setOver(event.type === 'dragover');
      if (event.type !== 'drop') return;
      filesIn(event.dataTransfer).then(
        (files) => {
          setTrouble(files.length > 0 ? '' : 'That folder holds no files.');
          take(files);
        },
        () => setTrouble('That folder could not be read. Choose its files instead.'),
      );
    };
    const onPaste = ({ target, clipboardData }: ClipboardEvent) => {
      const text = clipboardData?.getData('text/plain');
      if (text?.trim() && !(target instanceof Element && target.matches('input, textarea'))) dropCells(text);
    };
    const listening = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const) addEventListener(type, onDrag, listening);
    addEventListener('paste', onPaste, listening);
    return () => listening.abort();
  }, [competitionId]);
  return (
    <div class={isOver ? 'drop-zone over' : 'drop-zone'}>
      <strong>Drop files or a folder here</strong>
      <p class="hint">{children} A sheet is shown to you before anything is recorded.</p>
      <div class="row">
        <FileChooser label="Choose files" multiple onChosen={take} />
        <FormButton
          label="Paste cells…"
          title="Paste cells"
          action="Read the cells"
          onSubmit={(entered) => dropCells(entered.all('cells').join(''))}
        >
          <div class="field lines">
            <label for="cells">Cells from a spreadsheet, with their headings</label>
            <textarea id="cells" name="cells" rows={8} wrap="off" required />
          </div>
        </FormButton>
      </div>
      {trouble && (
        <p class="notice bad" role="alert">
          {trouble}
        </p>
      )}
    </div>
  );
}
