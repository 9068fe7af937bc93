import { DialogButton } from '../widgets/dialog';
import { ReasonField } from '../widgets/field';
import { Form } from '../widgets/form';

export function VoidButton({ noun, onVoid }: { noun: string; onVoid: (reason: string) => Promise<unknown> }) {
  return (
    <DialogButton label="Void…" title={`Void this ${noun}`}>
      {(close) => (
        <Form
          action={`Void the ${noun}`}
          danger
          onSubmit={(entered) => onVoid(entered.text('reason'))}
          onDone={close}
        >
          <p>It will count in no figure or award, but can still be read. This cannot be undone.</p>
          <ReasonField />
        </Form>
      )}
    </DialogButton>
  );
}
