import { send } from '../api/commands';
import type { Profile } from '../api/types';
import { DialogButton } from '../widgets/dialog';
import { Field } from '../widgets/field';
import type { Entered } from '../widgets/form';
import { FormButton } from '../widgets/form-button';
import { EraseForm } from './erase-form';
import { MergeForm } from './merge-form';

export function PlayerAdmin({ player }: { player: Profile }) {
  const { id, name, version } = player;
  const rename = (entered: Entered) =>
    send('RenamePlayer', { player: id, expectedVersion: version, name: entered.text('name') });
  return (
    <>
      <FormButton label="Rename…" title={`Rename ${name}`} action="Rename" onSubmit={rename}>
        <Field
          label="New name"
          name="name"
          defaultValue={name}
          required
          maxLength={100}
          hint="The old name will still be recognised in files."
        />
      </FormButton>
      <DialogButton label="Merge…" title={`Merge ${name}`}>
        {(close) => <MergeForm from={{ id, name }} onMerged={close} />}
      </DialogButton>
      <DialogButton label="Erase…" title={`Erase ${name}`}>
        {(close) => <EraseForm player={player} onDone={close} />}
      </DialogButton>
    </>
  );
}
