import { useState } from 'preact/hooks';
import { DialogButton } from './dialog';
import { Form, type FormProps } from './form';

/**
 * A button that opens a form in a dialog. The form sends what was on show when it opened, however the page has
 * moved on: a command then names the thing, and the version, that its sender saw.
 */
export function FormButton({ label, title, ...form }: { label: string; title: string } & FormProps) {
  return (
    <DialogButton label={label} title={title}>
      {(close) => <FormAsOpened {...form} onDone={close} />}
    </DialogButton>
  );
}

function FormAsOpened(form: FormProps) {
  const [{ onSubmit }] = useState(form);
  return <Form {...form} onSubmit={onSubmit} />;
}
