import { type ComponentChildren, createPortal } from 'preact';
import { useState } from 'preact/hooks';
import { isEmbedded } from '../../shell/embedding';
import { Dialog } from '../../widgets/dialog';
import { figure } from '../../widgets/wording';
import './explained.css';

interface Props {
  value: number | null;
  /** What the figure is, such as "Ann's handicap". */
  title: string;
  children: ComponentChildren;
}

/** A figure that says, when pressed, how it came about. The dialog stands outside the table, and so its styles. */
export function Explained({ value, title, children }: Props) {
  const [isOpen, setOpen] = useState(false);
  if (isEmbedded) return <>{figure(value)}</>;
  return (
    <>
      <button
        class="explained"
        aria-haspopup="dialog"
        aria-label={`${figure(value)}: ${title}`}
        onClick={() => setOpen(true)}
      >
        {figure(value)}
      </button>
      {isOpen &&
        createPortal(
          <Dialog title={title} onClosed={() => setOpen(false)}>
            {() => children}
          </Dialog>,
          document.body,
        )}
    </>
  );
}
