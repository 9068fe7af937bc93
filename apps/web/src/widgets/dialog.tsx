import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import './dialog.css';

type Content = (close: () => void) => ComponentChildren;

export function Dialog({
  title,
  onClosed,
  children,
}: {
  title: string;
  onClosed: () => void;
  children: Content;
}) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  // Closing it before it is removed gives the focus back to whatever opened it.
  const close = () => {
    dialog.current?.close();
    onClosed();
  };
  return (
    <dialog ref={dialog} aria-labelledby={heading} onClose={onClosed}>
      <h2 id={heading}>{title}</h2>
      {children(close)}
      <button class="dialog-close" aria-label="Close" onClick={close}>
        ×
      </button>
    </dialog>
  );
}

export function DialogButton({
  label,
  title,
  children,
}: {
  label: string;
  title: string;
  children: Content;
}) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button class="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {label}
      </button>
      {isOpen && (
        <Dialog title={title} onClosed={() => setOpen(false)}>
          {children}
        </Dialog>
      )}
    </>
  );
}
