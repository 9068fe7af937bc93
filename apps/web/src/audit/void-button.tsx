import { FormButton } from '../widgets/form-button';
import { ReasonField } from '../widgets/reason-field';

export function VoidButton({ noun, onVoid }: { noun: string; onVoid: (reason: string) => Promise<unknown> }) {
  return (
    <FormButton
      label="Void…"
      title={`Void this ${noun}`}
      action={`Void the ${noun}`}
      danger
      onSubmit={(entered) => onVoid(entered.text('reason'))}
    >
      <p>It will count in no figure or award, but can still be read. This cannot be undone.</p>
      <ReasonField />
    </FormButton>
  );
}
