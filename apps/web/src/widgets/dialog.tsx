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
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it before it is removed gives the focus back to whatever opened it.
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      aria-labelledby={heading}
      onClose={(event) => event.currentTarget.isConnected && onClosed()}
    >
      <h2 id={heading}>{title}</h2>
      {children(onClosed)}
      <button class="dialog-close" aria-label="Close" onClick={onClosed}>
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
